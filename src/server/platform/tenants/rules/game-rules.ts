import { sandboxCatalogue } from '../../../../shared/games/sandbox-catalogue';
import { toMinor } from '../../../../shared/money/amount';
import type { CatalogueRow } from '../../../../shared/tenant/schemas/games';
import { currencyOf } from '../currency';
import { suggest } from '../suggest';
import type { Rule } from './rule';

const FILE = 'operations.json';

const CODE_LISTS = {
  vendorOrder: 'vassalage',
  hiddenVendors: 'vassalage',
  hiddenGames: 'gameCode',
  hotGames: 'gameCode',
  maintenance: 'gameCode',
} as const;

/** A misspelt code would leave a game open that was meant to be shut. An aggregator's list is not known here. */
export function checkGameCodes(ownGames: readonly CatalogueRow[] | undefined): Rule {
  return ({ files }, findings) => {
    const { catalogue = {}, aggregator } = files[FILE] ?? {};
    if (!ownGames && aggregator?.provider === 'hub88') return;
    for (const list of Object.keys(CODE_LISTS) as (keyof typeof CODE_LISTS)[]) {
      const [field, codes] = [CODE_LISTS[list], catalogue[list]];
      if (!codes?.length) continue;
      const known = new Set((ownGames ?? sandboxCatalogue()).map((game) => game[field]));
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
}

export const checkPlay: Rule = ({ files }, findings) => {
  const { aggregator, feed, wallet } = files[FILE] ?? {};
  const code = files['tenant.json']?.currency;
  if (feed?.provider === 'sandbox' && aggregator?.provider === 'hub88')
    findings.error(
      FILE,
      ['feed'],
      "feed: the sandbox's draws are not those of real games. Use your own feed, or none.",
    );
  if (feed?.provider === 'http' && !feed.lotteryUrl && !feed.liveUrl)
    findings.error(FILE, ['feed'], 'feed: it needs a "lotteryUrl", a "liveUrl" or both.');
  if (!wallet?.maxStake || !code) return;
  if (!toMinor(wallet.maxStake, currencyOf(code).decimals))
    findings.error(
      FILE,
      ['wallet', 'maxStake'],
      `wallet.maxStake: it must be above zero, and no finer than ${code}.`,
    );
  if (wallet.type === 'transfer')
    findings.error(
      FILE,
      ['wallet', 'maxStake'],
      'wallet.maxStake: a transfer wallet sees no bet in time to refuse it. Remove it, and have the aggregator limit stakes.',
    );
};
