import { deepEqual } from 'fast-equals';
import type { Slot } from '@/shared/site/slot';
import { Findings } from '@/shared/tenant/findings';
import { mergeValue } from '../compile/merge/merge-value';
import { plainValueOf, type Written } from '../compile/merge/merged-value';
import { normalise } from '../compile/reading/normalise';
import { AssetNames } from '../published/read-site-files';

/** One value of a folder's file. */
export interface Spot {
  slot: Slot;
  /** As the file spells it. Undefined if it does not. */
  written: unknown;
  /** What its families give, in the normal form. */
  base: unknown;
}

/** What a value comes to once it is merged and normalised. */
export function meaningOf({ slot: { root, schema }, written, base }: Spot): unknown {
  if (written === undefined) return base;
  const file = { name: '', schema: root, findings: new Findings('') };
  const layer = (value: unknown): Written => ({ value, file, path: schema === root ? [] : [''] });
  const inherited = base === undefined ? undefined : mergeValue(schema, undefined, layer(base));
  const own = layer(JSON.parse(JSON.stringify(written).normalize('NFC')));
  const merged = plainValueOf(mergeValue(schema, inherited, own));
  return normalise({ ...schema, definitions: root.definitions }, merged, new AssetNames(), () => undefined);
}

export function means(spot: Spot, value: unknown): boolean {
  return deepEqual(meaningOf(spot), value);
}
