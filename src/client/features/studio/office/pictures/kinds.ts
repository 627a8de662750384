import { Captions, Clapperboard, Image, type LucideIcon, Type } from 'lucide-react';
import type { AssetKind } from '@/shared/site/asset-kinds';

export const KINDS: Record<AssetKind, { one: string; many: string; icon: LucideIcon }> = {
  image: { one: 'picture', many: 'Pictures', icon: Image },
  video: { one: 'video', many: 'Videos', icon: Clapperboard },
  font: { one: 'font', many: 'Fonts', icon: Type },
  captions: { one: 'captions file', many: 'Captions', icon: Captions },
};

/** An asset's name without the folders that it may be in. */
export const shortName = (name: string): string => name.slice(name.lastIndexOf('/') + 1);
