import { History } from 'lucide-react';
import type { StudioSection } from '../studio-section';
import { HistoryScreen } from './history-screen';

export const SECTIONS: StudioSection[] = [
  {
    id: 'history',
    title: 'History',
    icon: History,
    order: 90,
    group: 'history',
    layout: 'wide',
    Panel: HistoryScreen,
    owns: () => undefined,
  },
];
