import type { TenantConfig } from '@/shared/definitions/config';
import { termsOf } from '@/shared/features/wallet/terms';
import { toMajor } from '@/shared/money/amount';
import { roundAmountMinor } from '@/shared/money/terms';
import type { MissionEntry, PromotionEntry, VipEntry } from './schemas';

export interface RewardContent {
  promotions: PromotionEntry[];
  missions: MissionEntry[];
  vip: VipEntry[];
}

export type RewardSource = Pick<TenantConfig, 'files' | 'identity' | 'operations' | 'currency'>;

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
  };
}

/** Returns a function that gives multiples of the brand's smallest round deposit, so that default sums suit any currency. */
export function roundAmounts({ operations, currency }: RewardSource): (multiple: number) => string {
  const roundMinor = roundAmountMinor(termsOf(operations.wallet, 'deposit', currency));
  return (multiple) => toMajor((roundMinor * BigInt(multiple * 10) + 9n) / 10n, currency.decimals);
}

/** A live brand gets no defaults: real money is given away only on terms that its operator has written. */
export function rewardContentOf(config: RewardSource): RewardContent {
  const { files, identity } = config;
  const defaults = identity.live ? undefined : playMoneyDefaults(roundAmounts(config));
  return {
    promotions: files['content/promotions.json'] ?? defaults?.promotions ?? [],
    missions: files['content/missions.json'] ?? defaults?.missions ?? [],
    vip: files['content/vip.json'] ?? defaults?.vip ?? [],
  };
}
