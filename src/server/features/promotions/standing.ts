import { randomBytes } from 'node:crypto';
import { scheduleText } from '@/server/platform/content-view';
import type { CallContext } from '@/server/platform/context';
import { major, majorFromSubMinor, minorOf, parseSubMinor } from '@/server/platform/http/amounts';
import { today } from '@/server/platform/http/days';
import { type Translate, wordingFor } from '@/server/platform/wording';
import type { Offer, Progress } from '@/shared/features/promotions/endpoints/rewards';
import type { OfferKind, RewardPeriod } from '@/shared/features/promotions/kinds';
import type { PrizeEntry } from '@/shared/features/promotions/schemas';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { epochMsOf } from '@/shared/tenant/schedule';
import { describeBonus, isUnderWay } from './bonuses';
import { type Deal, type OfferTerms, phaseOf, type TermsOf } from './deals';
import { envelopeKey, type MemberRecord, periodStart } from './member-record';
import { hasVipLevel, vipRequirement } from './vip-levels';
import { DEFAULTS } from './wording';

/** Where a member stands with a deal: what they are shown, and what joining or claiming would record. */
export interface Standing extends Pick<
  Offer,
  'state' | 'prize' | 'progress' | 'note' | 'bonusId' | 'streak'
> {
  turn?: string;
  step?: number;
  /** For a prize that chance decides. */
  draw?: () => PrizeEntry;
}

interface Case extends MemberRecord {
  context: CallContext;
  deal: Deal;
  last: ReturnType<MemberRecord['latest']['get']>;
  t: Translate;
}

const DAY_MS = 86_400_000;

/** From 128 random bits, so that no value is measurably likelier than another. */
function randomBelow(limit: bigint): bigint {
  return BigInt(`0x${randomBytes(16).toString('hex')}`) % limit;
}

/** Figures are kept by the day, so a promotion counts the whole of its first, and none before. */
function totalsOf(
  { context, deal, days }: Case,
  period: RewardPeriod,
  gameType?: string,
): Record<Progress['of'], bigint> {
  const { timeZone } = context.tenant.identity;
  const firstDay = deal.startsAt
    ? today({ ...context, nowMs: epochMsOf(deal.startsAt, timeZone) }).toString()
    : '';
  const from = periodStart(context, period);
  const counted = days.filter(
    (day) => day.day >= from && day.day >= firstDay && day.gameType === (gameType ?? day.gameType),
  );
  const sum = (figure: 'bets' | 'validBetSubMinor' | 'depositSubMinor'): bigint =>
    counted.reduce((total, day) => total + BigInt(day[figure]), 0n);
  return { bets: sum('bets'), validBet: sum('validBetSubMinor'), deposit: sum('depositSubMinor') };
}

/** `process` until the figure is reached, and then `claim`. */
function towards({ context }: Case, of: Progress['of'], done: bigint, needed: bigint): Standing {
  const shown = (figure: bigint): string =>
    of === 'bets' ? String(figure) : majorFromSubMinor(context, figure);
  const capped = done < 0n ? 0n : done < needed ? done : needed;
  return {
    state: done >= needed ? 'claim' : 'process',
    progress: needed > 0n ? { of, done: shown(capped), needed: shown(needed) } : undefined,
  };
}

function betsToday(given: Case, minValidBet: string | undefined): Standing {
  return towards(given, 'validBet', totalsOf(given, 'daily').validBet, parseSubMinor(minValidBet));
}

/** How a turn that has been taken went. */
function taken({ last, context }: Case, turn: string): Standing | undefined {
  if (last?.turn !== turn) return undefined;
  const { state, prize, note } = describeBonus(context, last);
  return { state, note, prize: state === 'claimed' ? prize : undefined };
}

const RULES: { [K in OfferKind]: (offer: TermsOf<K>, given: Case) => Standing } = {
  signUp({ amount, withinDays = DEFAULTS.withinDays, wagering }, given) {
    const isNew = given.context.nowMs - given.registeredAtMs < withinDays * DAY_MS;
    const open: Standing = { state: wagering ? 'join' : 'claim', prize: { amount }, turn: 'once' };
    return taken(given, 'once') ?? (isNew ? open : { state: 'close', note: given.t('reward.notNew') });
  },

  depositMatch({ period }, given) {
    const turn = period ? periodStart(given.context, period) : 'once';
    const hasLapsed = given.last?.status === 'joined';
    return (hasLapsed ? undefined : taken(given, turn)) ?? { state: 'join', turn };
  },

  checkIn({ days, minValidBet }, given) {
    const { last, context, t } = given;
    const [turn, yesterday] = [today(context).toString(), today(context).subtract({ days: 1 }).toString()];
    if (last?.turn === turn)
      return { state: 'claimed', streak: { days, done: last.step }, note: t('reward.tomorrow') };
    const done = last?.turn === yesterday && last.step < days.length ? last.step : 0;
    return {
      ...betsToday(given, minValidBet),
      turn,
      step: done + 1,
      prize: days[done],
      streak: { days, done },
    };
  },

  rebate(_offer, { account, context, last, t }) {
    const dueMinor = account.rebateSubMinor / subMinorPerMinor(context.tenant.currency.decimals);
    const step = (last?.step ?? 0) + 1;
    return dueMinor > 0n
      ? { state: 'claim', prize: { amount: major(context, dueMinor) }, turn: String(step), step }
      : { state: 'joined', note: t('reward.rebateGrows') };
  },

  activity({ amount, maxTotal = amount }, { context, last }) {
    const [mostMinor, leftMinor] = [
      minorOf(context, amount),
      minorOf(context, maxTotal) - (last?.paidMinor ?? 0n),
    ];
    if (leftMinor <= 0n) return { state: 'issued', prize: { amount: major(context, last?.paidMinor ?? 0n) } };
    const step = (last?.step ?? 0) + 1;
    return {
      state: last?.status === 'rejected' ? 'rejected' : 'join',
      note: last?.reason ?? undefined,
      prize: { amount: major(context, leftMinor < mostMinor ? leftMinor : mostMinor) },
      turn: String(step),
      step,
    };
  },

  referral({ amount, maxFriends }, { context, friends, last }) {
    const [paidFor, step] = [
      last?.step ?? 0,
      Math.min(friends.filter(({ qualified }) => qualified).length, maxFriends),
    ];
    if (step <= paidFor) return { state: paidFor >= maxFriends ? 'claimed' : 'joined' };
    const prize = { amount: major(context, minorOf(context, amount) * BigInt(step - paidFor)) };
    return { state: 'claim', prize, turn: String(step), step };
  },

  redEnvelope({ min, max, perDay, minValidBet }, given) {
    const { context, deal, t } = given;
    const turn = today(context).toString();
    const opened = taken(given, turn);
    if (opened) return { ...opened, note: t('reward.tomorrow') };
    if ((given.taken.get(envelopeKey(context, deal)) ?? 0) >= perDay)
      return { state: 'close', note: t('reward.allOpened') };
    const [minMinor, maxMinor] = [minorOf(context, min), minorOf(context, max)];
    const draw = (): PrizeEntry => ({
      amount: major(context, minMinor + randomBelow(maxMinor - minMinor + 1n)),
    });
    return { ...betsToday(given, minValidBet), turn, draw };
  },

  raffle({ validBetPerTicket, maxTickets, period = DEFAULTS.rafflePeriod, prizes }, given) {
    const { context, last, t } = given;
    const from = periodStart(context, period);
    const drawn = last?.turn.startsWith(from) ? last.step : 0;
    if (drawn >= maxTickets) return { state: 'claimed' };
    const perTicketSubMinor = parseSubMinor(validBetPerTicket);
    const unusedSubMinor = totalsOf(given, period).validBet - BigInt(drawn) * perTicketSubMinor;
    const tickets = Math.min(Number(unusedSubMinor / perTicketSubMinor), maxTickets - drawn);
    const draw = (): PrizeEntry => {
      let left = Number(randomBelow(BigInt(prizes.reduce((sum, { weight }) => sum + weight, 0))));
      return prizes.find(({ weight }) => (left -= weight) < 0) ?? {};
    };
    return tickets > 0
      ? {
          state: 'claim',
          note: t('reward.tickets', { count: tickets }),
          turn: `${from} ${drawn + 1}`,
          step: drawn + 1,
          draw,
        }
      : towards(given, 'validBet', unusedSubMinor, perTicketSubMinor);
  },

  mission({ goal, target, minStake, period, gameType, amount, points }, given) {
    const turn = periodStart(given.context, period);
    const totals = totalsOf(given, period, gameType);
    const stakeSubMinor = parseSubMinor(minStake);
    const covered = stakeSubMinor > 0n ? totals.validBet / stakeSubMinor : totals.bets;
    const standing =
      goal === 'bets'
        ? towards(given, goal, covered < totals.bets ? covered : totals.bets, BigInt(Number(target)))
        : towards(given, goal, totals[goal], parseSubMinor(target));
    return taken(given, turn) ?? { ...standing, turn, prize: { amount, points } };
  },

  vip({ validBet, amount, points }, given) {
    const standing = towards(given, 'validBet', given.account.validBetSubMinor, parseSubMinor(validBet));
    if (!amount && !points) return standing.state === 'claim' ? { state: 'joined' } : standing;
    return taken(given, 'once') ?? { ...standing, turn: 'once', prize: { amount, points } };
  },
};

/** What has been earned while a promotion ran can still be claimed once it is over. */
const OUTLAST: readonly OfferKind[] = ['rebate', 'referral'];

export function standingOf(context: CallContext, deal: Deal, record: MemberRecord): Standing {
  const { offer, vipLevel } = deal;
  const last = record.latest.get(deal.id);
  if (last && isUnderWay(last, context.nowMs)) {
    const { id, state, prize, progress, note } = describeBonus(context, last);
    return { state, prize, progress, note, bonusId: state === 'applying' ? undefined : id };
  }
  const t = wordingFor(context.tenant, context.language);
  const phase = phaseOf(deal, context);
  if (phase === 'secret' || phase === 'announced')
    return {
      state: 'comingSoon',
      note: t('promotions.starts', { 0: scheduleText(deal.startsAt, context) ?? '' }),
    };
  if (vipLevel && !hasVipLevel(context, record.account, vipLevel))
    return { state: 'close', note: vipRequirement(vipLevel, context) };
  const rule = RULES[offer.kind] as (offer: OfferTerms, given: Case) => Standing;
  const standing = rule(offer, { ...record, context, deal, last, t });
  return phase === 'running' || (OUTLAST.includes(offer.kind) && standing.state === 'claim')
    ? standing
    : { state: 'close' };
}
