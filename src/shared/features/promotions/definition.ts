import type { Settings } from '@/shared/definitions/definition';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { BLOCK_TITLE_AND_LIMIT, type Blocks } from '@/shared/tenant/schemas/blocks';
import { rewardContentOf } from './content';
import { officeClaimEndpoints } from './endpoints/office';
import { promotionEndpoints } from './endpoints/promotions';
import { rewardEndpoints } from './endpoints/rewards';
import { checkEntries, checkMissions, checkPromotions, checkVipLevels } from './rules';
import { MissionsFile, PromotionsFile, VipFile } from './schemas';

export const endpoints = { ...promotionEndpoints, ...rewardEndpoints, ...officeClaimEndpoints };

export const topics = { rewards: "A member's offers, bonuses or points" };

export const flags = {
  PROMO3: { default: true, meaning: 'Promotions' },
  VIP3: { parent: 'PROMO3', default: true, meaning: 'VIP levels' },
  MISSION3: { parent: 'PROMO3', default: true, meaning: 'Missions' },
  REDENVELOPE3: {
    parent: 'PROMO3',
    default: true,
    meaning: 'Red envelopes',
    detail: 'While it is on, members can open the red envelopes among your promotions.',
  },
  RAFFLE3: {
    parent: 'PROMO3',
    default: true,
    meaning: 'Raffles',
    detail: 'While it is on, members can enter the raffles among your promotions.',
  },
} satisfies FlagDeclarations;

export const files = {
  'content/promotions.json': PromotionsFile,
  'content/missions.json': MissionsFile,
  'content/vip.json': VipFile,
};

export const values = { rewards: rewardContentOf };

export const settings = {
  hasRebate: {
    file: ['content/promotions.json'],
    needs: 'a "rebate" promotion',
    test: ({ rewards }) => rewards.promotions.some(({ offer }) => offer?.kind === 'rebate'),
  },
  hasReferral: {
    file: ['content/promotions.json'],
    needs: 'a "referral" promotion',
    test: ({ rewards }) => rewards.promotions.some(({ offer }) => offer?.kind === 'referral'),
  },
  hasMissions: {
    file: ['content/missions.json'],
    needs: 'a mission',
    test: ({ rewards }) => rewards.missions.length > 0,
  },
  hasVip: { file: ['content/vip.json'], needs: 'a VIP level', test: ({ rewards }) => rewards.vip.length > 0 },
} satisfies Settings;

export const blocks = {
  promotions: {
    description: 'The first of your promotions.',
    properties: BLOCK_TITLE_AND_LIMIT,
    sample: {},
    byDefault: { landing: [{ order: 80 }], lottoLanding: [{ order: 60 }] },
  },
} satisfies Blocks;

export const rules = [checkEntries, checkPromotions, checkMissions, checkVipLevels];

export const officeErrors = {
  above_the_cap: 'The most that this entry can be paid is {0}.',
};
