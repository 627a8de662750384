import { pictureOf } from '@/server/platform/content/pictures';
import { type Reader, textOf } from '@/server/platform/content/reader';
import { moneyText } from '@/server/platform/http/amounts';
import { type Translate, wordingFor } from '@/server/platform/wording';
import type { PictureUrls } from '@/shared/api/parts';
import type { OfferKind } from '@/shared/features/promotions/kinds';
import { REBATE_PERCENT } from '@/shared/features/promotions/rebates';
import type { PrizeEntry } from '@/shared/features/promotions/schemas';
import type { GameType } from '@/shared/game-types';
import type { Campaign, OfferTerms, TermsOf } from './campaigns';
import { defaultArt } from './default-art';
import { vipRequirement } from './vip-levels';

export const DEFAULTS = { withinDays: 7, wagering: 0, validDays: 30, rafflePeriod: 'weekly' } as const;

interface Formatters {
  t: Translate;
  money: (amount: string) => string;
  percent: (fraction: number) => string;
  prize: (prize: PrizeEntry) => string;
  gameTypes: GameType[];
}

function formattersFor(reader: Reader): Formatters {
  const { tenant, language } = reader;
  const t = wordingFor(tenant, language);
  const money: Formatters['money'] = (amount) => moneyText(reader, amount);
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
  { t }: Formatters,
): string[] {
  if (wagering === 0) return [t('terms.noWagering')];
  return [
    t('terms.locked', { 0: wagering }),
    t('terms.validDays', { count: validDays }),
    t('terms.ownMoney'),
  ];
}

/** What a member has to be, or to do first. */
function entryTerms(offer: OfferTerms, { t, money }: Formatters): string[] {
  if (offer.kind === 'signUp')
    return [t('terms.withinDays', { count: offer.withinDays ?? DEFAULTS.withinDays })];
  if (offer.kind === 'depositMatch') return [t('terms.joinFirst', { 0: money(offer.minDeposit) })];
  if (offer.kind === 'referral')
    return [t('terms.friend', { 0: money(offer.friendDeposit), 1: money(offer.friendValidBet) })];
  const minValidBet = ('minValidBet' in offer && offer.minValidBet) || '0';
  return Number(minValidBet) > 0 ? [t('terms.minValidBet', { 0: money(minValidBet) })] : [];
}

/** The first line is the summary, unless the brand has written one. */
const TERMS: { [K in OfferKind]: (offer: TermsOf<K>, formatters: Formatters) => string[] } = {
  signUp: (offer, formatters) => [
    formatters.t('terms.signUp', { 0: formatters.money(offer.amount) }),
    ...entryTerms(offer, formatters),
    ...wageringTerms(offer, formatters),
  ],
  depositMatch: (offer, formatters) => [
    formatters.t('terms.depositMatch', {
      0: formatters.percent(offer.percent / 100),
      1: formatters.money(offer.maxBonus),
    }),
    ...entryTerms(offer, formatters),
    formatters.t(`terms.${offer.period ?? 'once'}`),
    ...wageringTerms(offer, formatters),
  ],
  checkIn: (offer, formatters) => [
    formatters.t('terms.checkIn'),
    formatters.t('terms.streak'),
    ...entryTerms(offer, formatters),
    formatters.t('terms.noWagering'),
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
  referral: (offer, formatters) => [
    formatters.t('terms.referral', { 0: formatters.money(offer.amount) }),
    ...entryTerms(offer, formatters),
    formatters.t('terms.maxFriends', { count: offer.maxFriends }),
    formatters.t('terms.noWagering'),
  ],
  redEnvelope: (offer, formatters) => [
    formatters.t('terms.redEnvelope', { 0: formatters.money(offer.min), 1: formatters.money(offer.max) }),
    formatters.t('terms.evenOdds'),
    formatters.t('terms.envelopes', { count: offer.perDay }),
    ...entryTerms(offer, formatters),
    formatters.t('terms.noWagering'),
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

/** Whether it resets at midnight, in which case its terms name the time zone. */
function recurs(offer: OfferTerms): boolean {
  if (offer.kind === 'depositMatch') return (offer.period ?? 'once') !== 'once';
  return ['checkIn', 'redEnvelope', 'raffle', 'mission'].includes(offer.kind);
}

function defaultTitle(offer: OfferTerms, t: Translate): string {
  if (offer.kind === 'mission') return t(`offer.mission.${offer.period}`);
  return offer.kind === 'vip' ? t('offer.vip', { 0: offer.level }) : t(`offer.${offer.kind}`);
}

export function titleOf({ title, offer }: Pick<Campaign, 'title' | 'offer'>, reader: Reader): string {
  return textOf(title, reader) ?? defaultTitle(offer, wordingFor(reader.tenant, reader.language));
}

/** The significant conditions of an offer. They are shown wherever it is advertised, whatever the tenant has written. */
export function conditionsOf(
  { offer, vipLevel, smallPrint }: Partial<Pick<Campaign, 'offer' | 'vipLevel' | 'smallPrint'>>,
  reader: Reader,
): string[] | undefined {
  const formatters = formattersFor(reader);
  const conditions = [
    ...(vipLevel ? [vipRequirement(vipLevel, reader)] : []),
    ...(offer ? entryTerms(offer, formatters) : []),
    ...(offer && 'wagering' in offer && offer.wagering ? wageringTerms(offer, formatters).slice(0, 1) : []),
    ...(smallPrint ? [textOf(smallPrint, reader)] : []),
  ];
  return conditions.length > 0 ? conditions : undefined;
}

/** The terms are written from the very figures that the rules use, so the two cannot disagree. */
export function describeCampaign(
  campaign: Campaign,
  reader: Reader,
): PictureUrls & { title: string; summary: string; terms: string[] } {
  const { offer, vipLevel } = campaign;
  const formatters = formattersFor(reader);
  const terms = (TERMS[offer.kind] as (offer: OfferTerms, formatters: Formatters) => string[])(
    offer,
    formatters,
  );
  if (recurs(offer)) terms.push(formatters.t('terms.timeZone', { 0: reader.tenant.identity.timeZone }));
  if (campaign.smallPrint) terms.push(textOf(campaign.smallPrint, reader));
  return {
    title: titleOf(campaign, reader),
    summary: textOf(campaign.summary, reader) ?? terms.shift() ?? '',
    terms: vipLevel ? [...terms, vipRequirement(vipLevel, reader)] : terms,
    ...pictureOf(campaign, campaign.index, reader, defaultArt(offer)),
  };
}
