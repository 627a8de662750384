import { counted, listed } from '@/shared/english-phrases';
import type { ValuePlace } from '@/shared/site/changes';
import type { DescribedChange } from '@/shared/site/describe-changes';
import { indexedPath, startOf, stopAfter, type Vocabulary } from '@/shared/site/describe-place';
import { ORDER } from '@/shared/site/members';
import type { SiteFiles } from '@/shared/site/site-files';

/** A brand, and those of a family's changes for which it keeps a value of its own. */
export interface Keeper {
  name: string;
  kept: readonly DescribedChange[];
}

/** Whether the value that a brand keeps hides a change, or a part of it. `files` is the draft. */
export function isHiddenBy(
  vocabulary: Vocabulary,
  files: SiteFiles,
  kept: ValuePlace,
  { file, path, kind }: DescribedChange,
): boolean {
  if (file !== kept.file) return false;
  const own = indexedPath(vocabulary, files, kept);
  if (own.at(-1) === ORDER) return kind === 'moved' && path.slice(0, -1).join() === own.slice(0, -1).join();
  if (!path.slice(0, own.length).every((step, at) => step === own[at])) return false;
  if (own.length <= path.length) return true;
  // A removed item has its list's path, where the brand may keep a different item.
  const inside = own.slice(0, path.length + 1).reduce(stopAfter, startOf(vocabulary, files, file));
  return kind === 'removed' ? inside.value === undefined : kind !== 'moved';
}

export function keptText(change: DescribedChange, brands: readonly Keeper[]): string | undefined {
  const names = brands.filter(({ kept }) => kept.includes(change)).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `${listed(names)} ${names.length === 1 ? 'keeps its' : 'keep their'} own instead.`;
}

/** What a publish has done. `brands` is undefined while it is not known what a family's brands keep. */
export function publishedText(count: number, brands?: readonly Keeper[]): string {
  const changes = `${counted(count, 'change')} ${count === 1 ? 'is' : 'are'}`;
  if (!brands) return `${changes} published for the family. A brand that has its own value keeps it.`;
  const keeping = (size: number): string[] =>
    brands.filter(({ kept }) => kept.length === size).map(({ name }) => name);
  if (keeping(0).length === brands.length) return `${changes} now live on ${listed(keeping(0))}.`;
  const sizes = [...new Set(brands.map(({ kept }) => kept.length))].sort((a, b) => a - b);
  const outcomes = sizes.map((size) => {
    const names = keeping(size);
    const [gets, keeps] = names.length === 1 ? ['gets', 'keeps its'] : ['get', 'keep their'];
    if (size === 0) return `${listed(names)} ${gets} ${count === 1 ? 'it' : 'them all'}.`;
    if (size === count) return `${listed(names)} ${keeps} own instead.`;
    return `${listed(names)} ${gets} ${count - size} of them, and ${keeps} own for the rest.`;
  });
  return [`${changes} published for the family.`, ...outcomes].join(' ');
}
