import { MAX_AMOUNT_MINOR, toMinor } from '../../../../shared/money/amount';
import type { PrizeEntry, PromotionOffer } from '../../../../shared/tenant/schemas/rewards';
import { isPlainObject } from '../../../../shared/tenant/schemas/schema-node';
import { currencyOf } from '../currency';
import type { JsonPath } from '../findings';
import { profileOf } from '../tenant-source';
import type { Rule } from './rule';

const PROMOTIONS = 'content/promotions.json';

const FILES = [PROMOTIONS, 'content/missions.json', 'content/vip.json', 'content/points.json'] as const;

/** Amounts that mean nothing at zero, or that something is divided by. */
const ABOVE_ZERO = /^(amount|maxBonus|maxTotal|min|max|target|validBet|validBetPerPoint|validBetPerTicket)$/;

const ZERO_OR_MORE = /^(minDeposit|minValidBet|minStake|friendDeposit|friendValidBet)$/;

function* amountsIn(
  node: unknown,
  path: JsonPath = [],
): Generator<[path: JsonPath, key: string, text: string]> {
  if (Array.isArray(node))
    for (const [index, each] of node.entries()) yield* amountsIn(each, [...path, index]);
  if (!isPlainObject(node)) return;
  for (const [key, value] of Object.entries(node)) {
    if (typeof value === 'string' && (ABOVE_ZERO.test(key) || ZERO_OR_MORE.test(key)))
      yield [[...path, key], key, value];
    else if (/^(offer|days|prizes|convert|items)$/.test(key)) yield* amountsIn(value, [...path, key]);
  }
}

export const checkRewardAmounts: Rule = ({ files }, findings) => {
  const code = files['tenant.json']?.currency;
  if (!code) return;
  const { decimals } = currencyOf(code);
  for (const file of FILES) {
    for (const [path, key, text] of amountsIn(files[file])) {
      const refuse = (why: string): void => findings.error(file, path, `${key}: "${text}" ${why}.`);
      const minor = toMinor(text, decimals);
      if (minor === undefined) refuse(`has too many decimals. ${code} has ${decimals || 'none'}`);
      else if (minor > MAX_AMOUNT_MINOR) refuse('is more than a wallet can take');
      else if (minor === 0n && ABOVE_ZERO.test(key)) refuse('must be above zero');
    }
  }
};

const paysNothing = ({ amount, points }: PrizeEntry): boolean => amount === undefined && points === undefined;

const NEEDS_PRIZE = 'needs an "amount" or "points".';

function offerProblem(offer: PromotionOffer): [key: string, message: string] | undefined {
  if (offer.kind === 'redEnvelope' && Number(offer.max) < Number(offer.min))
    return ['max', 'it is below "min".'];
  if (offer.kind === 'activity' && Number(offer.maxTotal ?? Infinity) < Number(offer.amount))
    return ['maxTotal', 'it is below "amount".'];
  if (offer.kind === 'checkIn' && offer.days.some(paysNothing)) return ['days', `each day ${NEEDS_PRIZE}`];
  if (offer.kind === 'raffle' && offer.prizes.every(paysNothing))
    return ['prizes', `at least one ${NEEDS_PRIZE}`];
  return undefined;
}

export const checkPromotions: Rule = (source, findings) => {
  const profile = profileOf(source);
  const promotions = source.files[PROMOTIONS] ?? [];
  promotions.forEach(({ offer, title, summary }, index) => {
    if (!offer) {
      if (!title || !summary)
        findings.error(PROMOTIONS, [index], 'A promotion with no "offer" needs a "title" and a "summary".');
      return;
    }
    const at = (key: string): JsonPath => [index, 'offer', key];
    const [key, message] = offerProblem(offer) ?? [];
    if (key) findings.error(PROMOTIONS, at(key), `offer.${key}: ${message}`);
    const isSecond = promotions.findIndex((other) => other.offer?.kind === offer.kind) < index;
    if (isSecond && (offer.kind === 'rebate' || offer.kind === 'referral'))
      findings.error(
        PROMOTIONS,
        at('kind'),
        `There is already a "${offer.kind}" promotion, and a brand has one.`,
      );
    if (offer.kind === 'signUp' && profile?.forbids?.includes('signUpBonus'))
      findings.warn(
        PROMOTIONS,
        at('kind'),
        `Jurisdiction ${profile.id} forbids sign-up bonuses, so it stays hidden. Remove it.`,
      );
    const most = profile?.maxWageringMultiple ?? Infinity;
    if ('wagering' in offer && (offer.wagering ?? 0) > most)
      findings.warn(
        PROMOTIONS,
        at('wagering'),
        `Jurisdiction ${profile?.id} allows bonus wagering of at most ${most}×, so that applies.`,
      );
  });
};

export const checkMissionsAndMall: Rule = ({ files }, findings) => {
  files['content/missions.json']?.forEach((mission, index) => {
    const refuse = (key: string, message: string): void =>
      findings.error('content/missions.json', [index, key], message);
    if (paysNothing(mission)) refuse('id', `A mission ${NEEDS_PRIZE}`);
    if (mission.goal === 'bets' && !Number.isInteger(Number(mission.target)))
      refuse('target', 'target: a number of bets is whole.');
    if (mission.goal === 'deposit' && mission.gameType)
      refuse('gameType', 'gameType: a deposit is for no one kind of game.');
    if (mission.goal !== 'bets' && mission.minStake)
      refuse('minStake', 'minStake: it is only for the goal "bets".');
  });
  files['content/vip.json']?.forEach(({ validBet }, index, levels) => {
    if (Number(validBet) <= Number(levels[index - 1]?.validBet ?? -1))
      findings.error(
        'content/vip.json',
        [index, 'validBet'],
        'validBet: each level must need more than the one before.',
      );
  });
  files['content/points.json']?.items?.forEach(({ title, amount }, index) => {
    if (!title && !amount)
      findings.error('content/points.json', ['items', index], 'An item needs a "title" or an "amount".');
  });
};
