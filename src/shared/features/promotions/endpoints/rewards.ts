import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount } from '@/shared/api/money-parts';
import {
  Count,
  Id,
  Images,
  maybeTyped,
  NOTHING,
  PAGED,
  PAGING,
  PICTURE_URLS,
  WHEN,
} from '@/shared/api/parts';
import { oneOf } from '@/shared/schema-parts';
import { MISSIONS_GATE, REFERRAL_GATE, REWARDS_GATE, VIP_GATE } from '../gates';
import { CLAIM_STATES, OFFER_KINDS } from '../kinds';

const Prize = Type.Object({ amount: Type.Optional(amount()), points: Type.Optional(Type.Integer()) });

const Progress = Type.Object({
  done: amount(),
  needed: amount(),
  of: oneOf(['validBet', 'bets', 'deposit'], { description: 'Bets are a number, and the others money.' }),
});

const Offer = Type.Object({
  id: Type.String(),
  kind: oneOf(OFFER_KINDS),
  title: Type.String(),
  summary: Type.String(),
  terms: Type.Array(Type.String(), { description: 'The rules that the server applies, in words.' }),
  version: Type.String({ description: 'Changes with those rules.' }),
  state: oneOf(CLAIM_STATES),
  prize: Type.Optional(Prize),
  progress: Type.Optional(Progress),
  note: Type.Optional(Type.String({ description: 'What the member should know about this state.' })),
  bonusId: Type.Optional(Type.String({ description: 'The bonus that is under way, which can be given up.' })),
  streak: Type.Optional(Type.Object({ days: Type.Array(Prize), done: Type.Integer() })),
  ...PICTURE_URLS,
});

const Bonus = Type.Object({
  id: Type.String(),
  kind: oneOf(OFFER_KINDS),
  title: Type.String(),
  state: oneOf(CLAIM_STATES),
  prize: Prize,
  progress: Type.Optional(Progress),
  note: Type.Optional(Type.String()),
  ...WHEN,
});

export type Prize = Static<typeof Prize>;
export type Progress = Static<typeof Progress>;
export type Offer = Static<typeof Offer>;
export type Bonus = Static<typeof Bonus>;

export const REWARD_READ = {
  method: 'GET',
  moduleId: 'PROMO3',
  gate: REWARDS_GATE,
  passive: true,
  topic: 'rewards',
  request: NOTHING,
} as const;

const id = Type.String({ maxLength: 80, description: "An offer's id, from any of the lists." });

const write = {
  method: 'POST',
  moduleId: 'PROMO3',
  gate: REWARDS_GATE,
  request: Type.Object({ id }),
} as const;

const missions = { ...REWARD_READ, moduleId: 'MISSION3', gate: MISSIONS_GATE } as const;

export const rewardEndpoints = {
  rewards: {
    ...REWARD_READ,
    path: '/wps/rewards',
    summary: 'The promotions that pay, and where the member stands with each',
    response: Type.Array(Offer),
  },
  rewardCounts: {
    ...REWARD_READ,
    path: '/wps/rewards/counts',
    summary: 'How many rewards, missions and VIP levels can be claimed now',
    response: Type.Object({ rewards: Count, missions: Count, vip: Count }),
  },
  joinOffer: {
    ...write,
    path: '/wps/rewards/{id}/join',
    summary: 'Take part in a promotion',
    protection: ['bonus'],
    request: Type.Object({
      id,
      version: Type.Optional(
        Type.String({ maxLength: 80, description: 'The one that was shown. Any other is refused.' }),
      ),
    }),
    response: NOTHING,
  },
  claimOffer: {
    ...write,
    path: '/wps/rewards/{id}/claim',
    summary: 'Be paid for a promotion, a mission or a VIP level; open a red envelope; draw a raffle ticket',
    protection: ['bonus'],
    movesMoney: true,
    response: Prize,
  },
  enterActivity: {
    ...write,
    path: '/wps/rewards/{id}/entries',
    summary: 'Send an entry for staff to review',
    protection: ['bonus'],
    multipart: true,
    request: Type.Object({ id, comment: maybeTyped('5 to 140 characters.'), images: Images }),
    response: NOTHING,
  },
  bonuses: {
    ...REWARD_READ,
    path: '/wps/bonuses',
    summary: "The member's bonuses and rewards: those under way, then the rest, newest first",
    request: Type.Object(PAGING),
    response: Type.Object({
      content: Type.Array(Bonus),
      ...PAGED,
      locked: amount('Bonuses that are not paid yet.'),
      paid: amount('All that has been.'),
    }),
  },
  claimBonus: {
    ...write,
    path: '/wps/bonuses/{id}/claim',
    summary: 'Be paid a bonus that has been wagered, even if its promotion has gone',
    protection: ['bonus'],
    movesMoney: true,
    request: Type.Object({ id: Id }),
    response: Prize,
  },
  leaveOffer: {
    ...write,
    path: '/wps/bonuses/{id}/leave',
    summary:
      'Leave an offer before its deposit, so that it can be joined again. A bonus that has started is kept',
    request: Type.Object({ id: Id }),
    response: NOTHING,
  },
  giveUpBonus: {
    ...write,
    path: '/wps/bonuses/{id}/giveUp',
    summary: "Give up a bonus that is not yet wagered. The member's own money is not touched",
    request: Type.Object({ id: Id }),
    response: NOTHING,
  },
  vip: {
    ...REWARD_READ,
    moduleId: 'VIP3',
    gate: VIP_GATE,
    path: '/wps/vip',
    summary: 'The VIP levels, and how many the member has reached',
    response: Type.Object({ reached: Type.Integer(), validBet: amount(), levels: Type.Array(Offer) }),
  },
  missions: {
    ...missions,
    path: '/wps/relay/MCSFE_missionSummary',
    summary: "The missions, and the member's progress",
    response: Type.Array(Offer),
  },
  missionLeaders: {
    ...missions,
    topic: undefined,
    path: '/wps/relay/MCSFE_missionLeaderboard',
    summary: 'The 20 members who have claimed the most missions this month, names masked, and the caller',
    response: Type.Array(
      Type.Object({ rank: Type.Integer(), account: Type.String(), missions: Count, isYou: Type.Boolean() }),
    ),
  },
  referrals: {
    ...REWARD_READ,
    gate: REFERRAL_GATE,
    path: '/wps/referrals',
    summary: "The member's invitation, and the friends who took it up, names masked",
    response: Type.Object({
      code: Type.String(),
      url: Type.String(),
      qrCode: Type.String(),
      offer: Type.Optional(Offer),
      friends: Type.Array(Type.Object({ account: Type.String(), qualified: Type.Boolean(), ...WHEN })),
    }),
  },
} satisfies Record<string, Endpoint>;
