import { type Static, type TString, Type } from '@sinclair/typebox';
import { GAME_TYPE_LABELS, GAME_TYPES } from '@/shared/game-types';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { BUTTON_LINK, PICTURE, SCHEDULE, SMALL_PRINT } from '@/shared/tenant/schemas/content-parts';
import { labelled } from '@/shared/tenant/schemas/labelled';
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

export const claimId = labelled(
  'Reference name',
  identifier('A name that is unique in this file. Claims are recorded under it, so keep it.'),
  { rare: true, help: 'Claims are recorded under it, so keep it once it is live.' },
);

const PRIZE = {
  amount: labelled('Money that it pays', Type.Optional(amount('The money that it pays.')), { help: '' }),
  points: labelled('Points that it gives', Type.Optional(wholeNumber('The points that it gives.')), {
    help: '',
  }),
};

const WAGERING = {
  wagering: labelled(
    'Wagering',
    Type.Optional(
      wholeNumber('How many times the bonus must be bet before it is paid. Defaults to 0.', 100, 0),
    ),
    { unit: 'times', default: 0 },
  ),
  validDays: labelled(
    'Time for the wagering',
    Type.Optional(wholeNumber('The days allowed for that. Defaults to 30.', 365)),
    { unit: 'days', default: 30, help: '' },
  ),
};

const minValidBet = labelled(
  'Valid bets needed that day',
  Type.Optional(amount('The valid bets needed that day.')),
  { help: '' },
);

export const vipLevel = labelled(
  'Lowest VIP level',
  Type.Optional(identifier('The id of the lowest VIP level that may have it.')),
  { choices: 'content/vip.json', help: 'Only members at this level or above may have it.' },
);

export const PromotionOffer = labelled(
  'Offer',
  variants(
    'kind',
    [
      variant('kind', 'signUp', 'A bonus for a new member.', {
        amount: labelled('Bonus', amount('The bonus.'), { help: '' }),
        withinDays: labelled(
          'Time to take it',
          Type.Optional(wholeNumber('How long after registering it can be taken. Defaults to 7.', 365)),
          { unit: 'days', default: 7, help: 'Counted from registering.' },
        ),
        ...WAGERING,
      }),
      variant('kind', 'depositMatch', 'A bonus on the first deposit after joining.', {
        percent: labelled('Bonus', wholeNumber('The bonus, in percent of the deposit.', 1000), {
          unit: '% of the deposit',
          help: '',
        }),
        minDeposit: labelled('Smallest deposit', amount('A smaller deposit does not count.'), { help: '' }),
        maxBonus: labelled('Largest bonus', amount('The largest bonus.')),
        period: labelled(
          'Can be joined again',
          Type.Optional(
            oneOf(REWARD_PERIODS, { description: 'How often it can be joined. Defaults to once.' }),
          ),
          {
            labels: { daily: 'Every day', weekly: 'Every week', monthly: 'Every month' },
            empty: 'Never',
            help: '',
          },
        ),
        ...WAGERING,
      }),
      variant('kind', 'checkIn', 'A prize for each day in a row.', {
        days: labelled(
          'Prizes by day',
          Type.Array(closedObject(PRIZE, { 'x-shorthand': 'amount' }), {
            description: "Each day's prize. After the last, or a missed day, it starts again.",
            minItems: 1,
            maxItems: 31,
          }),
          { item: 'day', help: 'After the last day, or a missed one, it starts again.' },
        ),
        minValidBet,
      }),
      variant('kind', 'rebate', 'A share of valid bets, at the rates that the lobby shows.', {}),
      variant('kind', 'activity', 'An entry with a comment and pictures, which staff review.', {
        amount: labelled('Most for one entry', amount('The most that staff can pay for one entry.'), {
          help: 'Staff decide what each entry is paid.',
        }),
        maxTotal: labelled(
          'Most for one member',
          Type.Optional(amount('The most for one member in all. Defaults to "amount".')),
          { help: 'In all. By default it is the most for one entry.' },
        ),
      }),
      variant('kind', 'referral', 'A reward for each invited friend who plays.', {
        amount: labelled('Reward for each friend', amount('The reward for each friend.')),
        friendDeposit: labelled('Deposit by the friend', amount('What the friend must have deposited.')),
        friendValidBet: labelled(
          'Valid bets by the friend',
          amount('The valid bets that the friend must have made.'),
        ),
        maxFriends: labelled(
          'Most friends',
          wholeNumber('The most friends that one member is paid for.', 500),
        ),
      }),
      variant('kind', 'redEnvelope', 'A random amount, once a day.', {
        min: labelled('Smallest amount', amount('The smallest amount.')),
        max: labelled('Largest amount', amount('The largest amount.')),
        perDay: labelled(
          'Envelopes a day',
          wholeNumber('How many envelopes there are each day, for all members.'),
        ),
        minValidBet,
      }),
      variant('kind', 'raffle', 'Tickets for valid bets, each of which draws a prize.', {
        validBetPerTicket: labelled(
          'Valid bets for one ticket',
          amount('The valid bets that earn a ticket.'),
          { help: '' },
        ),
        maxTickets: labelled(
          'Most tickets',
          wholeNumber('The most tickets for one member in a period.', 1000),
        ),
        period: labelled(
          'Tickets start afresh',
          Type.Optional(
            oneOf(REWARD_PERIODS, { description: 'When tickets start afresh. Defaults to "weekly".' }),
          ),
          {
            labels: { daily: 'Every day', weekly: 'Every week', monthly: 'Every month' },
            default: 'weekly',
            help: '',
          },
        ),
        prizes: labelled(
          'Prizes',
          Type.Array(
            closedObject({
              ...PRIZE,
              weight: labelled(
                'Chance',
                wholeNumber('Its chance, against the sum of all weights.', 1_000_000),
                { help: 'Against the others: a prize with 2 is drawn twice as often as one with 1.' },
              ),
            }),
            {
              description: 'What a ticket can draw. Players are shown the chances.',
              minItems: 1,
              maxItems: 20,
            },
          ),
          { item: 'prize' },
        ),
      }),
    ],
    'What it pays, and for what. Without one, a promotion only informs.',
  ),
  {
    labels: {
      signUp: 'Welcome bonus',
      depositMatch: 'Deposit bonus',
      checkIn: 'Daily check-in',
      activity: 'Entries that staff review',
      referral: 'Invite a friend',
      raffle: 'Prize draw',
    },
  },
);

const Mission = closedObject({
  id: claimId,
  title: Type.Optional(localised('text', 'The heading. Defaults to one for its goal.')),
  goal: labelled(
    'Goal',
    oneOf(MISSION_GOALS, {
      description: 'What is counted: valid bets by amount, bets by number, or deposits.',
    }),
    { help: '', labels: { validBet: 'Amount of valid bets', bets: 'Number of bets', deposit: 'Deposits' } },
  ),
  target: labelled('Target', amount('How much, or how many.'), {
    unit: '',
    help: 'An amount of money, or the number of bets.',
  }),
  minStake: labelled(
    'Lowest average stake',
    Type.Optional(amount('For the goal "bets": the lowest average stake, so that tiny bets cannot do it.')),
    { help: 'For a number of bets, so that tiny bets cannot do it.' },
  ),
  period: labelled('Starts afresh', oneOf(REWARD_PERIODS, { description: 'When it starts afresh.' }), {
    labels: { daily: 'Every day', weekly: 'Every week', monthly: 'Every month' },
    help: '',
  }),
  gameType: labelled(
    'Kind of game',
    Type.Optional(oneOf(GAME_TYPES, { description: 'Only bets on these games count.' })),
    { labels: GAME_TYPE_LABELS, empty: 'Any' },
  ),
  ...PRIZE,
  ...PICTURE,
});

const VipLevel = closedObject({
  id: claimId,
  title: labelled('Name', Type.Optional(localised('text', 'Its name. Defaults to "VIP" and its number.')), {
    help: 'By default it is VIP and its number.',
  }),
  validBet: labelled('Valid bets to reach it', amount('The valid bets, since registering, that reach it.'), {
    help: 'Counted since registering.',
  }),
  perks: labelled('Perks', Type.Optional(localised('text', 'A sentence on what else it brings.')), {
    paragraph: true,
  }),
  ...PRIZE,
  ...PICTURE,
});

export const MissionsFile = labelled(
  'Missions',
  Type.Array(Mission, { description: 'Missions, in order.', maxItems: 50 }),
  { item: 'mission', page: '/member/missions', help: 'Goals that earn members a prize.' },
);

export const VipFile = labelled(
  'VIP levels',
  Type.Array(VipLevel, { description: 'VIP levels, from the lowest.', maxItems: 50 }),
  { item: 'level', page: '/member/vip', help: 'From the lowest to the highest.' },
);

export type PromotionOffer = Static<typeof PromotionOffer>;
export type MissionEntry = Static<typeof Mission>;
export type VipEntry = Static<typeof VipLevel>;
export type PrizeEntry = Pick<MissionEntry, 'amount' | 'points'>;

export const PROMOTION_TYPES = ['newbie', 'limited', 'special', 'daily', 'highRebate', 'vip'] as const;

const Promotion = closedObject({
  id: labelled(
    'Reference name',
    identifier('A name that is unique in this file. It is the anchor in links to the promotion.'),
    { rare: true, help: 'Links and claims use it, so keep it once it is live.' },
  ),
  type: labelled('Listed under', oneOf(PROMOTION_TYPES, { description: 'The tab it is listed under.' }), {
    help: '',
    labels: { newbie: 'New players', limited: 'Limited time' },
  }),
  title: Type.Optional(localised('text', "The heading. Defaults to the name of its offer's kind.")),
  summary: labelled(
    'Summary',
    Type.Optional(localised('text', "A sentence for its card. Defaults to the first of its offer's terms.")),
    { paragraph: true },
  ),
  content: Type.Optional(localised('html', "The offer's own terms are always shown too.")),
  link: BUTTON_LINK,
  smallPrint: SMALL_PRINT,
  offer: Type.Optional(PromotionOffer),
  vipLevel,
  announcedAt: labelled(
    'Announced from',
    Type.Optional(stringOf('dateTime', 'From then until it starts, it is listed as starting soon.')),
    { rare: true },
  ),
  ...PICTURE,
  ...SCHEDULE,
});

export const PromotionsFile = labelled(
  'Promotions',
  Type.Array(Promotion, { description: 'Promotions, in order.', maxItems: 200 }),
  {
    item: 'promotion',
    page: '/promotions#{id}',
    help: 'Offers and campaigns, in the order that players see them.',
  },
);

export type PromotionEntry = Static<typeof Promotion>;
