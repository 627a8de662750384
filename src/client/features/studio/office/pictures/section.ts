import { Images } from 'lucide-react';
import type { StudioSection } from '../studio-section';
import { AssetInspector } from './asset-inspector';
import { PicturesPanel } from './pictures-panel';

export const SECTIONS: StudioSection[] = [
  {
    id: 'pictures',
    title: 'Pictures',
    icon: Images,
    order: 40,
    group: 'content',
    layout: 'wide',
    Panel: PicturesPanel,
    Inspector: AssetInspector,
    owns: (file) => /^assets\/(.+)/.exec(file)?.[1],
  },
];
