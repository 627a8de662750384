import { isPageFile } from '@/shared/pages/page-files';
import type { JsonPath } from '@/shared/tenant/findings';
import { changedFiles } from './changes';
import { comparable, type Sites, withoutDefaults } from './describe-defaults';
import { lowerFirst, namePath, startOf, upperFirst, type Vocabulary } from './describe-place';
import {
  formatValue,
  NOT_SET,
  showAsset,
  type ShownValue,
  showValue,
  standardWording,
} from './describe-value';
import { type Difference, differencesIn, withoutDifference } from './differences';
import { fileLabel } from './labels';
import { withRelocations } from './relocations';
import { FLAGS_FILE, type SiteFiles } from './site-files';

export interface DescribedChange {
  file: string;
  /** Keys and indexes in the later site. For a removed item, those of its list. */
  path: JsonPath;
  kind: Difference['kind'];
  /** What changes are listed under, such as `Banner "Welcome"` or `Top menu`. */
  group: string;
  /** What happened in the group, without the values: `Heading (German)`, `Moved the FAQ block up`. */
  summary: string;
  before?: ShownValue;
  after?: ShownValue;
  /** All of it on one line. */
  sentence: string;
  /** The later site's file without this change, or null if it then has none. */
  undone: () => unknown;
}

type Words = Pick<DescribedChange, 'kind' | 'group' | 'summary' | 'before' | 'after' | 'sentence'>;

const VERBS = { added: 'Added', removed: 'Removed', moved: 'Moved' };

function valueWords(group: string, steps: string[], before: ShownValue, after: ShownValue): Words {
  const place = steps.length > 0 ? `${group}: ${steps.join(' › ')}` : group;
  const summary = upperFirst(steps.join(' › ')) || group;
  if (before.text === after.text && before.url === after.url)
    return {
      kind: 'changed',
      group,
      summary: `${summary}: formatting changed`,
      sentence: `${place} has new formatting`,
    };
  const [was, now] = [formatValue(before), formatValue(after)];
  const edit = after === NOT_SET ? `cleared (it was ${was})` : `changed from ${was} to ${now}`;
  const sentence = `${place} ${before === NOT_SET ? `set to ${now}` : edit}`;
  return { kind: 'changed', group, summary, before, after, sentence };
}

function flagWords({ flags = {} }: Vocabulary, { path, was, value }: Difference): Words {
  const [id, group] = [String(path.at(-1)), fileLabel(FLAGS_FILE)];
  const [wasOn, isOn] = [was, value].map((set) => set ?? flags[id]?.default ?? false);
  const [name, state] = [`"${flags[id]?.meaning ?? id}"`, isOn ? 'on' : 'off'];
  const how = value === undefined ? 'by default' : 'whatever the default is';
  const summary = wasOn === isOn ? `Left ${name} ${state}, now ${how}` : `Switched ${state} ${name}`;
  return { kind: 'changed', group, summary, sentence: summary };
}

function wordsFor(
  vocabulary: Vocabulary,
  [before, after]: Sites,
  file: string,
  difference: Difference,
): Words {
  if (file === FLAGS_FILE) return flagWords(vocabulary, difference);
  const { path, wasPath, slot, was, value } = difference;
  const isAsset = file.startsWith('assets/');
  const isWhole = path.length === 0 && (was === undefined || value === undefined);
  const kind = isWhole ? (value === undefined ? 'removed' : 'added') : difference.kind;
  const { subject, steps } =
    kind === 'removed'
      ? namePath(vocabulary, before, file, wasPath)
      : namePath(vocabulary, after, file, path);
  const show = (site: SiteFiles, side: unknown): ShownValue =>
    isAsset ? showAsset(fileLabel(file), side) : showValue(vocabulary, site, { slot, value: side });
  if (kind === 'changed') {
    const [old, now] = [
      (was === undefined && standardWording(file, path, value)) || show(before, was),
      (value === undefined && standardWording(file, path, was)) || show(after, value),
    ];
    const words = valueWords(subject, steps, old, now);
    return isAsset ? { ...words, sentence: `Replaced the ${steps.join()}` } : words;
  }

  const name = steps.at(-1) ?? lowerFirst(subject);
  const around = steps.slice(0, -1).join(' › ');
  const direction = kind === 'moved' ? (Number(path.at(-1)) < Number(wasPath.at(-1)) ? ' up' : ' down') : '';
  const left = (): string => namePath(vocabulary, before, file, wasPath).steps.slice(0, -1).join(' › ');
  const where = difference.backPath
    ? ` ${around ? `into ${around}` : `out of ${left()}`}`
    : direction + (around && ` (${around})`);
  const summary = `${VERBS[kind]} ${/^[^"]* \d+$/.test(name) ? '' : 'the '}${name}${where}`;
  const isListed = steps.length === 0 && !isPageFile(file);
  const shown = kind === 'removed' ? show(before, was) : show(after, value);
  return {
    kind,
    group: isListed ? fileLabel(file, slot.root) : subject,
    summary,
    ...(kind !== 'moved' && shown.kind !== 'none' && { [kind === 'added' ? 'after' : 'before']: shown }),
    sentence: steps.length === 0 || isAsset ? summary : `${subject}: ${lowerFirst(summary)}`,
  };
}

/** Everything that differs between two sites, in plain words. */
export function describeChanges(
  vocabulary: Vocabulary,
  live: SiteFiles,
  edited: SiteFiles,
): DescribedChange[] {
  const sites = comparable(vocabulary, live, edited);
  const [before, after] = sites;
  return Object.keys(changedFiles(before, after)).flatMap((file) => {
    const { slot } = startOf(vocabulary, after, file);
    // How whitelabel.json nests its flags follows from the edit, and is not one.
    const differencesTo = (value: unknown): Difference[] =>
      differencesIn(slot, before[file], value).filter(
        ({ path }) => file !== FLAGS_FILE || path[0] === 'enabled',
      );
    return withRelocations(differencesTo(after[file])).map((difference) => ({
      ...wordsFor(vocabulary, sites, file, difference),
      file,
      path: difference.kind === 'removed' ? difference.path.slice(0, -1) : difference.path,
      undone: () => {
        const value = withoutDifference(after[file], difference);
        const isAsLive = differencesTo(value).length === 0;
        return (isAsLive ? live[file] : withoutDefaults(vocabulary, live, file, value)) ?? null;
      },
    }));
  });
}

/** The changes under their groups, each group where its first change is. */
export function groupChanges(changes: readonly DescribedChange[]): [string, DescribedChange[]][] {
  const groups = [...new Set(changes.map(({ group }) => group))];
  return groups.map((name) => [name, changes.filter(({ group }) => group === name)]);
}
