import { pairItems } from '@/shared/site/pair-items';
import type { JsonPath } from '@/shared/tenant/findings';
import { shownValue, valueIn } from '../state/site-values';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { asList } from './field-props';

/** Every field of a list's item asks after every edit. */
const lastPairs = new WeakMap<readonly unknown[], { live: unknown; pairs: Map<number, number> }>();

function liveIndexOf(items: readonly unknown[], live: unknown, index: number): number | undefined {
  let known = lastPairs.get(items);
  if (!known || known.live !== live)
    lastPairs.set(items, (known = { live, pairs: pairItems(asList(live), items) }));
  return known.pairs.get(index);
}

interface LiveValue {
  /** False inside an item or a page that the draft has added. */
  isLive: boolean;
  live?: unknown;
}

/** The live site's value at a place in the draft, wherever the draft has moved the items on the way to it. */
export function useLiveValue(file: string, path: JsonPath): LiveValue {
  const { defaults } = useStudio();
  return useDraft(({ files, live: site }): LiveValue => {
    const top = path.slice(0, typeof path[0] === 'string' ? 1 : 0);
    let [edited, live] = [files, site].map((each) => shownValue(each, defaults, file, top));
    for (const step of path.slice(top.length)) {
      const liveStep = typeof step === 'number' ? liveIndexOf(asList(edited), live, step) : step;
      if (liveStep === undefined) return { isLive: false };
      [edited, live] = [valueIn(edited, [step]), valueIn(live, [liveStep])];
    }
    return { isLive: !file.startsWith('pages/') || file in site, live };
  });
}
