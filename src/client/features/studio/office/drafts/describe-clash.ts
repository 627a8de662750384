import { applyChanges, valueAt } from '@/shared/site/changes';
import { withDefaults } from '@/shared/site/describe-defaults';
import { describePlace, formatPlace, namePath, startOf, type Vocabulary } from '@/shared/site/describe-place';
import { describeValue, NOT_SET, showValue, type ShownValue } from '@/shared/site/describe-value';
import { type Difference, differencesIn } from '@/shared/site/differences';
import type { Clash } from '@/shared/site/merge-sites';
import type { SiteFiles } from '@/shared/site/site-files';

interface Row {
  label?: string;
  mine: ShownValue;
  theirs: ShownValue;
}

const words = (text: string): ShownValue => ({ kind: 'words', text });

/** What the choice decides. Of two long lists, that is only where they differ. */
export function describeClash(
  vocabulary: Vocabulary,
  files: SiteFiles,
  clash: Clash,
): { title: string; rows: Row[] } {
  const { schemas } = vocabulary;
  const { file, path, theirs } = clash;
  const mine = valueAt(schemas, files, clash);
  const theirSite = applyChanges(schemas, files, [{ file, path, value: theirs }]);
  const title = describePlace(vocabulary, mine === undefined ? theirSite : files, clash);
  // Both sides changed the value, so one that lacks it has removed it.
  const shown = (site: SiteFiles, value: unknown): ShownValue => {
    const own = describeValue(vocabulary, site, clash, value);
    if (own !== NOT_SET) return own;
    const hasDefault = valueAt(schemas, withDefaults(vocabulary, site), clash) !== undefined;
    return words(hasDefault ? 'Removed, so the built-in one shows' : 'Removed');
  };
  if (!Array.isArray(mine) || !Array.isArray(theirs))
    return { title, rows: [{ mine: shown(files, mine), theirs: shown(theirSite, theirs) }] };

  const rowOf = ({ kind, slot, value, was, ...at }: Difference): Row => {
    const [site, place] = kind === 'removed' ? [theirSite, at.wasPath] : [files, at.path];
    const label = formatPlace(namePath(vocabulary, site, file, place));
    if (kind === 'moved')
      return {
        label,
        mine: words(`at position ${Number(place.at(-1)) + 1}`),
        theirs: words('elsewhere in the list'),
      };
    const [own, other] = [value, was].map((each) =>
      each === undefined && kind !== 'changed'
        ? words('not there')
        : showValue(vocabulary, site, { slot, value: each }),
    );
    return { label, mine: own ?? NOT_SET, theirs: other ?? NOT_SET };
  };
  const rows = differencesIn(startOf(vocabulary, files, file).slot, theirSite[file], files[file]).map(rowOf);
  const [only] = rows;
  return rows.length === 1 && only?.label
    ? { title: only.label, rows: [{ ...only, label: undefined }] }
    : { title, rows };
}
