import { toMajor } from '../../../shared/money/amount';
import { roundAmountMinor, termsOf } from '../../../shared/money/terms';
import type { PromotionEntry } from '../../../shared/tenant/schemas/content';
import type { TenantFiles } from '../../../shared/tenant/schemas/files';
import type { MissionEntry, PointsFile, VipEntry } from '../../../shared/tenant/schemas/rewards';
import { currencyOf } from './currency';

export interface RewardContent {
  promotions: PromotionEntry[];
  missions: MissionEntry[];
  vip: VipEntry[];
  points?: PointsFile;
}

/** `times` gives a multiple of the brand's smallest round deposit, so that the sums suit any currency. */
function playMoneyDefaults(times: (multiple: number) => string): RewardContent {
  return {
    promotions: [
      { id: 'welcome', type: 'newbie', offer: { kind: 'signUp', amount: times(1), wagering: 3 } },
      {
        id: 'first-deposit',
        type: 'limited',
        offer: { kind: 'depositMatch', percent: 50, minDeposit: times(2), maxBonus: times(10), wagering: 5 },
      },
      {
        id: 'check-in',
        type: 'daily',
        offer: {
          kind: 'checkIn',
          days: [0.1, 0.1, 0.2, 0.2, 0.3, 0.3, 0.5].map((day) => ({ amount: times(day) })),
        },
      },
      { id: 'rebate', type: 'highRebate', offer: { kind: 'rebate' } },
      {
        id: 'red-envelope',
        type: 'special',
        offer: { kind: 'redEnvelope', min: times(0.1), max: times(0.8), perDay: 1000, minValidBet: times(1) },
      },
      {
        id: 'raffle',
        type: 'special',
        offer: {
          kind: 'raffle',
          validBetPerTicket: times(10),
          maxTickets: 5,
          prizes: [
            { amount: times(5), weight: 1 },
            { amount: times(0.5), weight: 19 },
            { amount: times(0.1), weight: 80 },
          ],
        },
      },
    ],
    missions: [
      {
        id: 'ten-bets',
        goal: 'bets',
        target: '10',
        minStake: times(0.1),
        period: 'daily',
        amount: times(0.1),
      },
      { id: 'week', goal: 'validBet', target: times(20), period: 'weekly', amount: times(0.5) },
      { id: 'month', goal: 'validBet', target: times(100), period: 'monthly', amount: times(2) },
    ],
    vip: [50, 250, 1000, 5000, 20_000].map((multiple, index) => ({
      id: `level-${index + 1}`,
      validBet: times(multiple),
      amount: times(multiple / 100),
    })),
    points: {
      validBetPerPoint: times(0.1),
      convert: { points: 100, amount: times(0.1) },
      items: [1, 5, 20].map((multiple) => ({
        id: `credit-${multiple}`,
        points: multiple * 900,
        amount: times(multiple),
      })),
    },
  };
}

/** A live brand gets no defaults: real money is given away only on terms that its operator has written. */
export function rewardContentOf(files: TenantFiles): RewardContent {
  const { currency: code = 'EUR', live } = files['tenant.json'] ?? {};
  const currency = currencyOf(code);
  const roundMinor = roundAmountMinor(termsOf(files['operations.json']?.wallet, 'deposit', currency));
  const times = (multiple: number): string =>
    toMajor((roundMinor * BigInt(multiple * 10) + 9n) / 10n, currency.decimals);
  const usual: RewardContent = live ? { promotions: [], missions: [], vip: [] } : playMoneyDefaults(times);
  return {
    promotions: files['content/promotions.json'] ?? usual.promotions,
    missions: files['content/missions.json'] ?? usual.missions,
    vip: files['content/vip.json'] ?? usual.vip,
    points: files['content/points.json'] ?? usual.points,
  };
}
