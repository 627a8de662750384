import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import type { Reading } from './summary';

export function useReading(): Reading {
  const { timeZone, flags } = useStudio();
  return { language: useView().language, timeZone, flags };
}
