import { Languages } from 'lucide-react';
import { lazy } from 'react';
import type { StudioSection } from '../studio-section';

export const SECTIONS: StudioSection[] = [
  {
    id: 'wording',
    title: 'Wording',
    icon: Languages,
    order: 60,
    group: 'settings',
    layout: 'wide',
    Panel: lazy(async () => ({ default: (await import('./wording-panel')).WordingPanel })),
    owns: (file) => /^locales\/(.+)\.json$/.exec(file)?.[1],
  },
];
