export const OFFER_KINDS = [
  'signUp',
  'depositMatch',
  'checkIn',
  'rebate',
  'activity',
  'referral',
  'redEnvelope',
  'raffle',
  'mission',
  'vip',
] as const;

export type OfferKind = (typeof OFFER_KINDS)[number];

/** The states of an offer for one member. docs/rewards.md says what each means. */
export const CLAIM_STATES = [
  'comingSoon',
  'join',
  'joined',
  'process',
  'claim',
  'claimed',
  'applying',
  'issued',
  'rejected',
  'close',
] as const;

export type ClaimState = (typeof CLAIM_STATES)[number];

export const POINT_REASONS = ['bets', 'reward', 'redeem', 'refund', 'convert'] as const;

export const REWARD_PERIODS = ['daily', 'weekly', 'monthly'] as const;

export type RewardPeriod = (typeof REWARD_PERIODS)[number];

export const MISSION_GOALS = ['validBet', 'bets', 'deposit'] as const;
