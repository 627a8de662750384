import { recentGameCodes } from '@/server/features/bets/public';
import { catalogueOf } from '@/server/features/games/public';
import type { CallContext } from '@/server/platform/context';
import type { Handlers, ServerFeature } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { wordingFor } from '@/server/platform/wording';
import type { Feed } from '@/server/providers/feed/contract';
import { readFeed } from '@/server/providers/feed/feed';
import type { DrawResult, Lottery, LotteryMenu } from '@/shared/features/lottery/endpoints';
import { groupImageUrl, isLotteryGroup, VIETNAMESE_VENDOR } from '@/shared/features/lottery/groups';
import { describeNextDraw, describeResult } from './draws';

const MAX_RESULTS = 20;

interface Listed extends Omit<Feed<'lottery'>['lotteries'][number], 'gameCode'> {
  lottery: Lottery;
}

/** The feed's lotteries that are games of this brand, or only one of them, each with its results newest first. */
async function lotteriesOf(context: CallContext, onlyCode?: string): Promise<Listed[]> {
  const { byCode } = await catalogueOf(context);
  const { lotteries = [] } = (await readFeed(context, 'lottery')) ?? {};
  return lotteries.flatMap(({ gameCode, ...fed }) => {
    const game = byCode(gameCode);
    if (!game || (onlyCode !== undefined && game.gameCode !== onlyCode)) return [];
    const results = fed.results.toSorted((a, b) => Date.parse(b.drawAt) - Date.parse(a.drawAt));
    const { gameGroupCode, prizeMode, nextDraw } = fed;
    const draws = {
      nextDraw: nextDraw && describeNextDraw(context, nextDraw),
      lastResult: results[0] && describeResult(context, results[0]),
    };
    return { ...fed, results, lottery: { ...game, gameGroupCode, prizeMode, ...draws } };
  });
}

async function menuOf(context: CallContext, isWanted: (lottery: Lottery) => boolean): Promise<LotteryMenu> {
  const t = wordingFor(context.tenant, context.language);
  const groups = new Map<string, LotteryMenu[number]>();
  for (const { gameGroupCode: code, groupName, lottery } of await lotteriesOf(context)) {
    if (!isWanted(lottery)) continue;
    const name = groupName ?? (isLotteryGroup(code) ? t(`lotteryGroup.${code}`) : code);
    const group = groups.get(code) ?? { gameGroupCode: code, name, imageUrl: groupImageUrl(code), games: [] };
    groups.set(code, group);
    group.games.push(lottery);
  }
  return [...groups.values()];
}

const handlers = {
  lotteryMenu: ({ prizeMode }, context) =>
    menuOf(context, (lottery) => !prizeMode || lottery.prizeMode === prizeMode),

  vnLotteryMenu: (_input, context) => menuOf(context, ({ vassalage }) => vassalage === VIETNAMESE_VENDOR),

  async recentLotteries(_input, context) {
    const all = await lotteriesOf(context);
    return (await recentGameCodes(context)).flatMap(
      (code) => all.find(({ lottery }) => lottery.gameCode === code)?.lottery ?? [],
    );
  },

  popularLotteries: async (_input, context) =>
    (await lotteriesOf(context)).flatMap(({ popular, lottery }) => (popular ? lottery : [])),

  async lotteryResults({ gameCode }, context) {
    const [listed] = await lotteriesOf(context, gameCode);
    if (!listed) throw new Refusal(404, 'game_not_found');
    const results = listed.results
      .slice(0, MAX_RESULTS)
      .map((result): DrawResult => describeResult(context, result));
    return { lottery: listed.lottery, results };
  },

  async latestDraws(_input, context) {
    const drawnAt = ({ lastResult }: Lottery): string => lastResult?.createdAt ?? '';
    const all = (await lotteriesOf(context)).map(({ lottery }) => lottery);
    return all.filter(drawnAt).sort((a, b) => drawnAt(b).localeCompare(drawnAt(a)));
  },
} satisfies Partial<Handlers>;

export const lotteryFeature: ServerFeature = { handlers };
