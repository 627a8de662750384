import type { Rule } from '@/shared/definitions/config';
import { suggest } from '@/shared/suggest';
import { sandboxCatalogue } from './sandbox-catalogue';

const FILE = 'operations.json';

const CODE_LISTS = {
  vendorOrder: 'vassalage',
  hiddenVendors: 'vassalage',
  hiddenGames: 'gameCode',
  hotGames: 'gameCode',
  maintenance: 'gameCode',
} as const;

/** A misspelt code would leave a game open that was meant to be shut. An aggregator's list is not known here. */
export const checkGameCodes: Rule = ({ operations, providers, tables }, findings) => {
  const { catalogue = {} } = operations;
  if (!tables.catalogue && !providers.aggregator?.sandbox) return;
  for (const list of Object.keys(CODE_LISTS) as (keyof typeof CODE_LISTS)[]) {
    const [field, codes] = [CODE_LISTS[list], catalogue[list]];
    if (!codes?.length) continue;
    const known = new Set((tables.catalogue ?? sandboxCatalogue()).map((game) => game[field]));
    const unknown = [...codes.entries()].filter(([, code]) => !known.has(code));
    for (const [count, [index, code]] of unknown.entries()) {
      const advice = count < 5 ? suggest(code, [...known]) : '';
      const what = field === 'vassalage' ? 'vendor' : 'game';
      findings.warn(
        FILE,
        ['catalogue', list, index],
        `${list}: the catalogue has no ${what} ${code}.${advice}`,
      );
    }
  }
};

export const checkFeed: Rule = ({ providers: { aggregator, feed } }, findings) => {
  if (feed?.sandbox && !aggregator?.sandbox)
    findings.error(
      FILE,
      ['feed'],
      "feed: the sandbox's draws are not those of real games. Use your own feed, or none.",
    );
};

export const checkCockfight: Rule = ({ operations, profile }, findings) => {
  const index = operations.catalogue?.categories?.indexOf('COCKFIGHT') ?? -1;
  if (index >= 0 && profile?.forbids?.includes('cockfight'))
    findings.overrule(
      FILE,
      ['catalogue', 'categories', index],
      `Jurisdiction ${profile.id} forbids cockfight, so it stays hidden. Remove it.`,
    );
};
