import { PanelsTopLeft } from 'lucide-react';
import type { StudioSection } from '../studio-section';
import { itemOf, SECTION_ID } from './items';
import { PagesInspector } from './pages-inspector';
import { PagesPanel } from './pages-panel';

export const SECTIONS: StudioSection[] = [
  {
    id: SECTION_ID,
    title: 'Pages',
    icon: PanelsTopLeft,
    order: 10,
    group: 'site',
    layout: 'canvas',
    Panel: PagesPanel,
    Inspector: PagesInspector,
    owns: itemOf,
    shortcuts: [
      { keys: '↑ or ↓', does: 'Move a block, from its handle' },
      { keys: 'Delete', does: 'Remove a block, from its row' },
      { keys: 'Esc', does: 'Close a block’s settings' },
    ],
  },
];
