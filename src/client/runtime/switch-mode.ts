import { local } from './storage';

export function switchMode(): void {
  const { dataset } = document.documentElement;
  dataset.mode = dataset.mode === 'dark' ? 'light' : 'dark';
  local.set('mode', dataset.mode);
}
