import type { ResolvedConfig, Rule } from '@/shared/definitions/config';
import {
  checkAmounts,
  checkReferences,
  checkSchedules,
  checkUniqueIds,
  type Reference,
} from '@/shared/tenant/content-rules';
import type { JsonPath } from '@/shared/tenant/findings';
import { MissionsFile, type PrizeEntry, type PromotionOffer, PromotionsFile, VipFile } from './schemas';

const PROMOTIONS = 'content/promotions.json';

/** Thresholds, for which zero means that there is none. */
const MAY_BE_ZERO = ['minDeposit', 'minValidBet', 'minStake', 'friendDeposit', 'friendValidBet'];

const SCHEMAS = [
  [PROMOTIONS, PromotionsFile],
  ['content/missions.json', MissionsFile],
  ['content/vip.json', VipFile],
] as const;

export function vipLevelReference({ rewards }: ResolvedConfig): Reference<'vipLevel'> {
  return { key: 'vipLevel', noun: 'VIP level', targets: rewards.vip };
}

export const checkEntries: Rule = (config, findings) => {
  const { files } = config;
  for (const [file, schema] of SCHEMAS) {
    checkUniqueIds(findings, file, files[file]);
    checkAmounts(config, findings, file, schema, MAY_BE_ZERO);
  }
  checkSchedules(config, findings, PROMOTIONS, files[PROMOTIONS]);
  checkReferences(findings, vipLevelReference(config), PROMOTIONS, files[PROMOTIONS]);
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

export const checkPromotions: Rule = ({ files, profile }, findings) => {
  const promotions = files[PROMOTIONS] ?? [];
  promotions.forEach(({ offer, title, summary }, index) => {
    if (!offer) {
      for (const [key, text] of Object.entries({ title, summary }))
        if (!text) findings.error(PROMOTIONS, [index, key], `A promotion with no "offer" needs a "${key}".`);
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
      findings.overrule(
        PROMOTIONS,
        at('kind'),
        `Jurisdiction ${profile.id} forbids sign-up bonuses, so it stays hidden. Remove it.`,
      );
    const most = profile?.maxWageringMultiple ?? Infinity;
    if ('wagering' in offer && (offer.wagering ?? 0) > most)
      findings.overrule(
        PROMOTIONS,
        at('wagering'),
        `Jurisdiction ${profile?.id} allows bonus wagering of at most ${most}×, so that applies.`,
      );
  });
};

export const checkMissions: Rule = ({ files }, findings) => {
  files['content/missions.json']?.forEach((mission, index) => {
    const refuse = (key: string, message: string): void =>
      findings.error('content/missions.json', [index, key], message);
    if (paysNothing(mission)) refuse('amount', `A mission ${NEEDS_PRIZE}`);
    if (mission.goal === 'bets' && !Number.isInteger(Number(mission.target)))
      refuse('target', 'target: a number of bets is whole.');
    if (mission.goal === 'deposit' && mission.gameType)
      refuse('gameType', 'gameType: a deposit is for no one kind of game.');
    if (mission.goal !== 'bets' && mission.minStake)
      refuse('minStake', 'minStake: it is only for the goal "bets".');
  });
};

export const checkVipLevels: Rule = ({ files }, findings) => {
  files['content/vip.json']?.forEach(({ validBet }, index, levels) => {
    if (Number(validBet) <= Number(levels[index - 1]?.validBet ?? -1))
      findings.error(
        'content/vip.json',
        [index, 'validBet'],
        'validBet: each level must need more than the one before.',
      );
  });
};
