import { Palette } from 'lucide-react';
import { lazy } from 'react';
import type { StudioSection } from '../studio-section';
import { pageOf } from './theme-pages';

export const SECTIONS: StudioSection[] = [
  {
    id: 'theme',
    title: 'Theme',
    icon: Palette,
    order: 50,
    group: 'settings',
    layout: 'canvas',
    Panel: lazy(async () => ({ default: (await import('./theme-panel')).ThemePanel })),
    owns: pageOf,
  },
];
