import type { PartName } from '@/shared/theme/parts';

/** The attribute by which a brand's theme.css finds an element. Spread it, or give it to `attrs`. */
export function part(name: PartName): object {
  return { 'data-part': name };
}
