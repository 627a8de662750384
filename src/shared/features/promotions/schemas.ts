import { type Static, type TString, Type } from '@sinclair/typebox';
import { GAME_TYPES } from '@/shared/game-types';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { BUTTON_LINK, PICTURE, SCHEDULE, SMALL_PRINT } from '@/shared/tenant/schemas/content-parts';
import {
  identifier,
  localised,
  stringOf,
  variant,
  variants,
  wholeNumber,
} from '@/shared/tenant/schemas/parts';
import { MISSION_GOALS, REWARD_PERIODS } from './kinds';

const amount = (description: string): TString => stringOf('amount', description);

export const claimId = identifier(
  'A name that is unique in this file. Claims are recorded under it, so keep it.',
);

const PRIZE = {
  amount: Type.Optional(amount('The money that it pays.')),
  points: Type.Optional(wholeNumber('The points that it gives.')),
};

const WAGERING = {
  wagering: Type.Optional(
    wholeNumber('How many times the bonus must be bet before it is paid. Defaults to 0.', 100, 0),
  ),
  validDays: Type.Optional(wholeNumber('The days allowed for that. Defaults to 30.', 365)),
};

const minValidBet = Type.Optional(amount('The valid bets needed that day.'));

export const vipLevel = Type.Optional(identifier('The id of the lowest VIP level that may have it.'));

export const PromotionOffer = variants(
  'kind',
  [
    variant('kind', 'signUp', 'A bonus for a new member.', {
      amount: amount('The bonus.'),
      withinDays: Type.Optional(
        wholeNumber('How long after registering it can be taken. Defaults to 7.', 365),
      ),
      ...WAGERING,
    }),
    variant('kind', 'depositMatch', 'A bonus on the first deposit after joining.', {
      percent: wholeNumber('The bonus, in percent of the deposit.', 1000),
      minDeposit: amount('A smaller deposit does not count.'),
      maxBonus: amount('The largest bonus.'),
      period: Type.Optional(
        oneOf(REWARD_PERIODS, { description: 'How often it can be joined. Defaults to once.' }),
      ),
      ...WAGERING,
    }),
    variant('kind', 'checkIn', 'A prize for each day in a row.', {
      days: Type.Array(closedObject(PRIZE, { 'x-shorthand': 'amount' }), {
        description: "Each day's prize. After the last, or a missed day, it starts again.",
        minItems: 1,
        maxItems: 31,
      }),
      minValidBet,
    }),
    variant('kind', 'rebate', 'A share of valid bets, at the rates that the lobby shows.', {}),
    variant('kind', 'activity', 'An entry with a comment and pictures, which staff review.', {
      amount: amount('The most that staff can pay for one entry.'),
      maxTotal: Type.Optional(amount('The most for one member in all. Defaults to "amount".')),
    }),
    variant('kind', 'referral', 'A reward for each invited friend who plays.', {
      amount: amount('The reward for each friend.'),
      friendDeposit: amount('What the friend must have deposited.'),
      friendValidBet: amount('The valid bets that the friend must have made.'),
      maxFriends: wholeNumber('The most friends that one member is paid for.', 500),
    }),
    variant('kind', 'redEnvelope', 'A random amount, once a day.', {
      min: amount('The smallest amount.'),
      max: amount('The largest amount.'),
      perDay: wholeNumber('How many envelopes there are each day, for all members.'),
      minValidBet,
    }),
    variant('kind', 'raffle', 'Tickets for valid bets, each of which draws a prize.', {
      validBetPerTicket: amount('The valid bets that earn a ticket.'),
      maxTickets: wholeNumber('The most tickets for one member in a period.', 1000),
      period: Type.Optional(
        oneOf(REWARD_PERIODS, { description: 'When tickets start afresh. Defaults to "weekly".' }),
      ),
      prizes: Type.Array(
        closedObject({
          ...PRIZE,
          weight: wholeNumber('Its chance, against the sum of all weights.', 1_000_000),
        }),
        { description: 'What a ticket can draw. Players are shown the chances.', minItems: 1, maxItems: 20 },
      ),
    }),
  ],
  'What it pays, and for what. Without one, a promotion only informs.',
);

const Mission = closedObject({
  id: claimId,
  title: Type.Optional(localised('text', 'The heading. Defaults to one for its goal.')),
  goal: oneOf(MISSION_GOALS, {
    description: 'What is counted: valid bets by amount, bets by number, or deposits.',
  }),
  target: amount('How much, or how many.'),
  minStake: Type.Optional(
    amount('For the goal "bets": the lowest average stake, so that tiny bets cannot do it.'),
  ),
  period: oneOf(REWARD_PERIODS, { description: 'When it starts afresh.' }),
  gameType: Type.Optional(oneOf(GAME_TYPES, { description: 'Only bets on these games count.' })),
  ...PRIZE,
  ...PICTURE,
});

const VipLevel = closedObject({
  id: claimId,
  title: Type.Optional(localised('text', 'Its name. Defaults to "VIP" and its number.')),
  validBet: amount('The valid bets, since registering, that reach it.'),
  perks: Type.Optional(localised('text', 'A sentence on what else it brings.')),
  ...PRIZE,
  ...PICTURE,
});

export const MissionsFile = Type.Array(Mission, { description: 'Missions, in order.', maxItems: 50 });

export const VipFile = Type.Array(VipLevel, { description: 'VIP levels, from the lowest.', maxItems: 50 });

export type PromotionOffer = Static<typeof PromotionOffer>;
export type MissionEntry = Static<typeof Mission>;
export type VipEntry = Static<typeof VipLevel>;
export type PrizeEntry = Pick<MissionEntry, 'amount' | 'points'>;

export const PROMOTION_TYPES = ['newbie', 'limited', 'special', 'daily', 'highRebate', 'vip'] as const;

const Promotion = closedObject({
  id: identifier('A name that is unique in this file. It is the anchor in links to the promotion.'),
  type: oneOf(PROMOTION_TYPES, { description: 'The tab it is listed under.' }),
  title: Type.Optional(localised('text', "The heading. Defaults to the name of its offer's kind.")),
  summary: Type.Optional(
    localised('text', "A sentence for its card. Defaults to the first of its offer's terms."),
  ),
  content: Type.Optional(localised('html', "More about it. The offer's own terms are always shown too.")),
  link: BUTTON_LINK,
  smallPrint: SMALL_PRINT,
  offer: Type.Optional(PromotionOffer),
  vipLevel,
  announcedAt: Type.Optional(
    stringOf('dateTime', 'From then until it starts, it is listed as starting soon.'),
  ),
  ...PICTURE,
  ...SCHEDULE,
});

export const PromotionsFile = Type.Array(Promotion, { description: 'Promotions, in order.', maxItems: 200 });

export type PromotionEntry = Static<typeof Promotion>;
