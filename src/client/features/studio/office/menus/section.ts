import { ListTree } from 'lucide-react';
import type { StudioSection } from '../studio-section';
import { LAYOUT_FILE } from './add-to-menu';
import { MenusPanel } from './menus-panel';
import { RowInspector } from './row-inspector';

export const SECTIONS: StudioSection[] = [
  {
    id: 'menus',
    title: 'Menus',
    icon: ListTree,
    order: 20,
    group: 'site',
    layout: 'canvas',
    Panel: MenusPanel,
    Inspector: RowInspector,
    owns: (file, [key, menu = '']) => (file === LAYOUT_FILE && key === 'menus' ? String(menu) : undefined),
  },
];
