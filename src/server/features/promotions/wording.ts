import { pictureOf, type Reader, textOf } from '@/server/platform/content-view';
import { moneyText } from '@/server/platform/http/amounts';
import { type Translate, wordingFor } from '@/server/platform/wording';
import type { OfferKind } from '@/shared/features/promotions/kinds';
import { REBATE_PERCENT } from '@/shared/features/promotions/rebates';
import type { PrizeEntry } from '@/shared/features/promotions/schemas';
import type { GameType } from '@/shared/game-types';
import type { Deal, OfferTerms, TermsOf } from './deals';
import { usualArt } from './usual-art';
import { vipRequirement } from './vip-levels';

export const DEFAULTS = { withinDays: 7, wagering: 0, validDays: 30, rafflePeriod: 'weekly' } as const;

interface Voice {
  t: Translate;
  money: (amount: string) => string;
  percent: (fraction: number) => string;
  prize: (prize: PrizeEntry) => string;
  gameTypes: GameType[];
}

function voiceOf(reader: Reader): Voice {
  const { tenant, language } = reader;
  const t = wordingFor(tenant, language);
  const money: Voice['money'] = (amount) => moneyText(reader, amount);
  const format = { style: 'percent', maximumSignificantDigits: 3, numberingSystem: 'latn' } as const;
  return {
    t,
    money,
    percent: (fraction) => fraction.toLocaleString(language, format),
    prize: ({ amount, points }) =>
      [amount && money(amount), points && t('points.count', { count: points })].filter(Boolean).join(' + ') ||
      t('reward.nothing'),
    gameTypes: (Object.keys(REBATE_PERCENT) as GameType[]).filter((type) => tenant.settings[`offers${type}`]),
  };
}

function wageringTerms(
  { wagering = 0, validDays = DEFAULTS.validDays }: TermsOf<'signUp' | 'depositMatch'>,
  { t }: Voice,
): string[] {
  if (wagering === 0) return [t('terms.noWagering')];
  return [
    t('terms.locked', { 0: wagering }),
    t('terms.validDays', { count: validDays }),
    t('terms.ownMoney'),
  ];
}

/** What a member has to be, or to do first. */
function entryTerms(offer: OfferTerms, { t, money }: Voice): string[] {
  if (offer.kind === 'signUp')
    return [t('terms.withinDays', { count: offer.withinDays ?? DEFAULTS.withinDays })];
  if (offer.kind === 'depositMatch') return [t('terms.joinFirst', { 0: money(offer.minDeposit) })];
  if (offer.kind === 'referral')
    return [t('terms.friend', { 0: money(offer.friendDeposit), 1: money(offer.friendValidBet) })];
  const minValidBet = ('minValidBet' in offer && offer.minValidBet) || '0';
  return Number(minValidBet) > 0 ? [t('terms.minValidBet', { 0: money(minValidBet) })] : [];
}

/** The first line is the summary, unless the brand has written one. */
const TERMS: { [K in OfferKind]: (offer: TermsOf<K>, voice: Voice) => string[] } = {
  signUp: (offer, voice) => [
    voice.t('terms.signUp', { 0: voice.money(offer.amount) }),
    ...entryTerms(offer, voice),
    ...wageringTerms(offer, voice),
  ],
  depositMatch: (offer, voice) => [
    voice.t('terms.depositMatch', {
      0: voice.percent(offer.percent / 100),
      1: voice.money(offer.maxBonus),
    }),
    ...entryTerms(offer, voice),
    voice.t(`terms.${offer.period ?? 'once'}`),
    ...wageringTerms(offer, voice),
  ],
  checkIn: (offer, voice) => [
    voice.t('terms.checkIn'),
    voice.t('terms.streak'),
    ...entryTerms(offer, voice),
    voice.t('terms.noWagering'),
  ],
  rebate: (_offer, { t, percent, gameTypes }) => [
    t('terms.rebate'),
    ...gameTypes.map((type) =>
      t('terms.share', { 0: t(`category.${type}`), 1: percent(Number(REBATE_PERCENT[type]) / 100) }),
    ),
    t('terms.validBet'),
    t('terms.noWagering'),
  ],
  activity: ({ amount, maxTotal = amount }, { t, money }) => [
    t('terms.activity', { 0: money(amount) }),
    t('terms.maxTotal', { 0: money(maxTotal) }),
    t('terms.noWagering'),
  ],
  referral: (offer, voice) => [
    voice.t('terms.referral', { 0: voice.money(offer.amount) }),
    ...entryTerms(offer, voice),
    voice.t('terms.maxFriends', { count: offer.maxFriends }),
    voice.t('terms.noWagering'),
  ],
  redEnvelope: (offer, voice) => [
    voice.t('terms.redEnvelope', { 0: voice.money(offer.min), 1: voice.money(offer.max) }),
    voice.t('terms.evenOdds'),
    voice.t('terms.envelopes', { count: offer.perDay }),
    ...entryTerms(offer, voice),
    voice.t('terms.noWagering'),
  ],
  raffle(
    { validBetPerTicket, maxTickets, period = DEFAULTS.rafflePeriod, prizes },
    { t, money, percent, prize },
  ) {
    const total = prizes.reduce((sum, { weight }) => sum + weight, 0);
    return [
      t('terms.raffle', { 0: money(validBetPerTicket) }),
      t('terms.maxTickets', { count: maxTickets }),
      t(`terms.resets.${period}`),
      ...prizes.map((each) => t('terms.chance', { 0: prize(each), 1: percent(each.weight / total) })),
      t('terms.noWagering'),
    ];
  },
  mission: ({ goal, target, minStake, gameType, period }, { t, money }) => [
    goal === 'bets'
      ? t('terms.goal.bets', { count: Number(target) })
      : t(`terms.goal.${goal}`, { 0: money(target) }),
    ...(minStake ? [t('terms.minStake', { 0: money(minStake) })] : []),
    ...(gameType ? [t('terms.onlyGames', { 0: t(`category.${gameType}`) })] : []),
    t(`terms.resets.${period}`),
  ],
  vip: ({ validBet }, { t, money }) => [t('terms.vip', { 0: money(validBet) })],
};

/** Whether it starts afresh at some midnight, so that the member needs to know whose midnight. */
function recurs(offer: OfferTerms): boolean {
  if (offer.kind === 'depositMatch') return (offer.period ?? 'once') !== 'once';
  return ['checkIn', 'redEnvelope', 'raffle', 'mission'].includes(offer.kind);
}

function usualTitle(offer: OfferTerms, t: Translate): string {
  if (offer.kind === 'mission') return t(`offer.mission.${offer.period}`);
  return offer.kind === 'vip' ? t('offer.vip', { 0: offer.level }) : t(`offer.${offer.kind}`);
}

export function titleOf({ title, offer }: Pick<Deal, 'title' | 'offer'>, reader: Reader): string {
  return textOf(title, reader) ?? usualTitle(offer, wordingFor(reader.tenant, reader.language));
}

/** What stands between a reader and an advertised figure. These go wherever it does, whatever the brand has written. */
export function conditionsOf(
  { offer, vipLevel }: Partial<Pick<Deal, 'offer' | 'vipLevel'>>,
  reader: Reader,
): string[] | undefined {
  const voice = voiceOf(reader);
  const conditions = [
    ...(vipLevel ? [vipRequirement(vipLevel, reader)] : []),
    ...(offer ? entryTerms(offer, voice) : []),
    ...(offer && 'wagering' in offer && offer.wagering ? wageringTerms(offer, voice).slice(0, 1) : []),
  ];
  return conditions.length > 0 ? conditions : undefined;
}

/** The terms are written from the very figures that the rules use, so the two cannot disagree. */
export function describeDeal(
  deal: Deal,
  reader: Reader,
): Record<'title' | 'summary' | 'url', string> & { terms: string[]; artUrl?: string } {
  const { offer, vipLevel } = deal;
  const voice = voiceOf(reader);
  const terms = (TERMS[offer.kind] as (offer: OfferTerms, voice: Voice) => string[])(offer, voice);
  if (recurs(offer)) terms.push(voice.t('terms.timeZone', { 0: reader.tenant.identity.timeZone }));
  return {
    title: titleOf(deal, reader),
    summary: textOf(deal.summary, reader) ?? terms.shift() ?? '',
    terms: vipLevel ? [...terms, vipRequirement(vipLevel, reader)] : terms,
    ...pictureOf(deal, deal.index, reader, usualArt(offer)),
  };
}
