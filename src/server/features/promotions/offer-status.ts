import { randomBytes } from 'node:crypto';
import { scheduleText } from '@/server/platform/content/schedule';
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
import { type Campaign, type OfferTerms, phaseOf, type TermsOf } from './campaigns';
import { envelopeKey, type MemberProgress, periodStart } from './member-progress';
import { hasVipLevel, vipRequirement } from './vip-levels';
import { DEFAULTS } from './wording';

/** A member's status in a campaign: what they are shown, and what joining or claiming would record. */
export interface OfferStatus extends Pick<
  Offer,
  'state' | 'prize' | 'progress' | 'note' | 'bonusId' | 'streak'
> {
  occurrence?: string;
  step?: number;
  /** For a prize that chance decides. */
  draw?: () => PrizeEntry;
}

interface RuleInput extends MemberProgress {
  context: CallContext;
  campaign: Campaign;
  last: ReturnType<MemberProgress['latestClaims']['get']>;
  t: Translate;
}

const DAY_MS = 86_400_000;

/** From 128 random bits, so that no value is measurably likelier than another. */
function randomBelow(limit: bigint): bigint {
  return BigInt(`0x${randomBytes(16).toString('hex')}`) % limit;
}

/** Figures are kept by the day, so a promotion counts the whole of its first day, and no day before it. */
function totalsOf(
  { context, campaign, days }: RuleInput,
  period: RewardPeriod,
  gameType?: string,
): Record<Progress['of'], bigint> {
  const { timeZone } = context.tenant.identity;
  const firstDay = campaign.startsAt
    ? today({ ...context, nowMs: epochMsOf(campaign.startsAt, timeZone) }).toString()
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
function progressTowards(
  { context }: RuleInput,
  of: Progress['of'],
  done: bigint,
  needed: bigint,
): OfferStatus {
  const shown = (figure: bigint): string =>
    of === 'bets' ? String(figure) : majorFromSubMinor(context, figure);
  const capped = done < 0n ? 0n : done < needed ? done : needed;
  return {
    state: done >= needed ? 'claim' : 'process',
    progress: needed > 0n ? { of, done: shown(capped), needed: shown(needed) } : undefined,
  };
}

function betsToday(input: RuleInput, minValidBet: string | undefined): OfferStatus {
  return progressTowards(input, 'validBet', totalsOf(input, 'daily').validBet, parseSubMinor(minValidBet));
}

/** Undefined unless the member's last claim was for this occurrence. */
function statusIfClaimed({ last, context }: RuleInput, occurrence: string): OfferStatus | undefined {
  if (last?.occurrence !== occurrence) return undefined;
  const { state, prize, note } = describeBonus(context, last);
  return { state, note, prize: state === 'claimed' ? prize : undefined };
}

const RULES: { [K in OfferKind]: (offer: TermsOf<K>, input: RuleInput) => OfferStatus } = {
  signUp({ amount, withinDays = DEFAULTS.withinDays, wagering }, input) {
    const isNew = input.context.nowMs - input.registeredAtMs < withinDays * DAY_MS;
    const open: OfferStatus = { state: wagering ? 'join' : 'claim', prize: { amount }, occurrence: 'once' };
    return (
      statusIfClaimed(input, 'once') ?? (isNew ? open : { state: 'close', note: input.t('reward.notNew') })
    );
  },

  depositMatch({ period }, input) {
    const occurrence = period ? periodStart(input.context, period) : 'once';
    const hasLapsed = input.last?.status === 'joined';
    return (hasLapsed ? undefined : statusIfClaimed(input, occurrence)) ?? { state: 'join', occurrence };
  },

  checkIn({ days, minValidBet }, input) {
    const { last, context, t } = input;
    const [occurrence, yesterday] = [
      today(context).toString(),
      today(context).subtract({ days: 1 }).toString(),
    ];
    if (last?.occurrence === occurrence)
      return { state: 'claimed', streak: { days, done: last.step }, note: t('reward.tomorrow') };
    const done = last?.occurrence === yesterday && last.step < days.length ? last.step : 0;
    return {
      ...betsToday(input, minValidBet),
      occurrence,
      step: done + 1,
      prize: days[done],
      streak: { days, done },
    };
  },

  rebate(_offer, { account, context, last, t }) {
    const dueMinor = account.rebateSubMinor / subMinorPerMinor(context.tenant.currency.decimals);
    const step = (last?.step ?? 0) + 1;
    return dueMinor > 0n
      ? { state: 'claim', prize: { amount: major(context, dueMinor) }, occurrence: String(step), step }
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
      occurrence: String(step),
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
    return { state: 'claim', prize, occurrence: String(step), step };
  },

  redEnvelope({ min, max, perDay, minValidBet }, input) {
    const { context, campaign, t } = input;
    const occurrence = today(context).toString();
    const opened = statusIfClaimed(input, occurrence);
    if (opened) return { ...opened, note: t('reward.tomorrow') };
    if ((input.stockTaken.get(envelopeKey(context, campaign)) ?? 0) >= perDay)
      return { state: 'close', note: t('reward.allOpened') };
    const [minMinor, maxMinor] = [minorOf(context, min), minorOf(context, max)];
    const draw = (): PrizeEntry => ({
      amount: major(context, minMinor + randomBelow(maxMinor - minMinor + 1n)),
    });
    return { ...betsToday(input, minValidBet), occurrence, draw };
  },

  raffle({ validBetPerTicket, maxTickets, period = DEFAULTS.rafflePeriod, prizes }, input) {
    const { context, last, t } = input;
    const from = periodStart(context, period);
    const drawn = last?.occurrence.startsWith(from) ? last.step : 0;
    if (drawn >= maxTickets) return { state: 'claimed' };
    const perTicketSubMinor = parseSubMinor(validBetPerTicket);
    const unusedSubMinor = totalsOf(input, period).validBet - BigInt(drawn) * perTicketSubMinor;
    const tickets = Math.min(Number(unusedSubMinor / perTicketSubMinor), maxTickets - drawn);
    const draw = (): PrizeEntry => {
      let left = Number(randomBelow(BigInt(prizes.reduce((sum, { weight }) => sum + weight, 0))));
      return prizes.find(({ weight }) => (left -= weight) < 0) ?? {};
    };
    return tickets > 0
      ? {
          state: 'claim',
          note: t('reward.tickets', { count: tickets }),
          occurrence: `${from} ${drawn + 1}`,
          step: drawn + 1,
          draw,
        }
      : progressTowards(input, 'validBet', unusedSubMinor, perTicketSubMinor);
  },

  mission({ goal, target, minStake, period, gameType, amount, points }, input) {
    const occurrence = periodStart(input.context, period);
    const totals = totalsOf(input, period, gameType);
    const stakeSubMinor = parseSubMinor(minStake);
    const covered = stakeSubMinor > 0n ? totals.validBet / stakeSubMinor : totals.bets;
    const status =
      goal === 'bets'
        ? progressTowards(input, goal, covered < totals.bets ? covered : totals.bets, BigInt(Number(target)))
        : progressTowards(input, goal, totals[goal], parseSubMinor(target));
    return statusIfClaimed(input, occurrence) ?? { ...status, occurrence, prize: { amount, points } };
  },

  vip({ validBet, amount, points }, input) {
    const status = progressTowards(
      input,
      'validBet',
      input.account.validBetSubMinor,
      parseSubMinor(validBet),
    );
    if (!amount && !points) return status.state === 'claim' ? { state: 'joined' } : status;
    return statusIfClaimed(input, 'once') ?? { ...status, occurrence: 'once', prize: { amount, points } };
  },
};

/** What has been earned while a promotion ran can still be claimed once it is over. */
const CLAIMABLE_AFTER_END: readonly OfferKind[] = ['rebate', 'referral'];

export function offerStatusOf(context: CallContext, campaign: Campaign, record: MemberProgress): OfferStatus {
  const { offer, vipLevel } = campaign;
  const last = record.latestClaims.get(campaign.id);
  if (last && isUnderWay(last, context.nowMs)) {
    const { id, state, prize, progress, note } = describeBonus(context, last);
    return { state, prize, progress, note, bonusId: state === 'applying' ? undefined : id };
  }
  const t = wordingFor(context.tenant, context.language);
  const phase = phaseOf(campaign, context);
  if (phase === 'secret' || phase === 'announced')
    return {
      state: 'comingSoon',
      note: t('promotions.starts', { 0: scheduleText(campaign.startsAt, context) ?? '' }),
    };
  if (vipLevel && !hasVipLevel(context, record.account, vipLevel))
    return { state: 'close', note: vipRequirement(vipLevel, context) };
  const rule = RULES[offer.kind] as (offer: OfferTerms, input: RuleInput) => OfferStatus;
  const status = rule(offer, { ...record, context, campaign, last, t });
  return phase === 'running' || (CLAIMABLE_AFTER_END.includes(offer.kind) && status.state === 'claim')
    ? status
    : { state: 'close' };
}
