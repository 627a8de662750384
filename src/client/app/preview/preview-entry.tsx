import type { PageData } from '@/shared/page-contract';
import { isolate } from './isolate';
import { startCanvas } from './start-canvas';

export function start(page: PageData, root: HTMLElement): void {
  isolate();
  startCanvas(page, root);
}
