import type { TenantConfig } from '@/shared/definitions/config';
import type { Settings } from '@/shared/definitions/definition';
import type { PointEarning } from '@/shared/features/promotions/points';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { pointsOf } from './content';
import { mallEndpoints } from './endpoints';
import { MALL_GATE } from './gates';
import { checkPoints } from './rules';
import { PointsFile } from './schemas';

export const endpoints = mallEndpoints;

export const flags = {
  PTSYS3: { parent: 'PROMO3', default: true, meaning: 'Points and the points mall' },
} satisfies FlagDeclarations;

export const files = { 'content/points.json': PointsFile };

export const values = {
  points: pointsOf,
  pointEarning: (config: TenantConfig): PointEarning => ({
    gate: MALL_GATE,
    validBetPerPoint: pointsOf(config)?.validBetPerPoint,
  }),
};

export const settings = {
  hasPoints: {
    file: ['content/points.json'],
    needs: 'a way to earn points',
    test: ({ points }) => points !== undefined,
  },
} satisfies Settings;

export const rules = [checkPoints];

export const officeErrors = {
  points_overdrawn: 'Bets that earned these points have been rolled back. Wait, or reject this.',
};
