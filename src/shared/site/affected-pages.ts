import { isPageFile, pathOfPageFile } from '@/shared/pages/page-files';
import { LANDING_PATHS } from '@/shared/pages/page-path';
import type { DescribedChange } from './describe-changes';

/** The page that shows a file's content. Whatever is not listed shows on the home page, or on every page. */
const SHOWN_AT = new Map([
  ['register.json', '/register'],
  ['content/promotions.json', '/promotions'],
  ['content/help.json', '/help'],
  ['content/missions.json', '/member/missions'],
  ['content/vip.json', '/member/vip'],
  ['content/points.json', '/pointMall'],
]);

/** The best page on which to see a change. A picture shows wherever it is used, so it has none of its own. */
export function pageOfChange({
  file,
  path: [first, second],
}: Pick<DescribedChange, 'file' | 'path'>): string | undefined {
  if (file.startsWith('assets/')) return undefined;
  if (isPageFile(file)) return pathOfPageFile(file);
  if (file === 'content/pages.json' && first) return `/${first}`;
  if (first === 'lottoLanding') return LANDING_PATHS.lottoLanding;
  if (first === 'builtInPages' && typeof second === 'string' && !second.includes(':')) return second;
  return SHOWN_AT.get(file) ?? LANDING_PATHS.landing;
}

export function affectedPages(changes: readonly DescribedChange[]): string[] {
  const pages = [...new Set(changes.flatMap((change) => pageOfChange(change) ?? []))];
  return pages.length > 0 ? pages : [LANDING_PATHS.landing];
}
