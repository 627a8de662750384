import { ToggleRight } from 'lucide-react';
import { lazy } from 'react';
import { FLAGS_FILE } from '@/shared/site/site-files';
import type { StudioSection } from '../studio-section';

export const SECTIONS: StudioSection[] = [
  {
    id: 'features',
    title: 'Features',
    icon: ToggleRight,
    order: 80,
    group: 'settings',
    layout: 'wide',
    Panel: lazy(async () => ({ default: (await import('./features-panel')).FeaturesPanel })),
    owns: (file) => (file === FLAGS_FILE ? '' : undefined),
  },
];
