/** Where on the site a text stands, by the first part of its key. */
const PREFIXES = {
  'Menus and pages':
    'nav footer page mode language notFound notices playMoney consent closed info download contact announcements banner banners countdown video picture default',
  'Signing in and registering':
    'login logout register forgot password code handOff outside recovery authenticator in invitation check standIn',
  'Forms and fields': 'field form hint pattern problem comment amount contactCheck',
  'Games and lottery': 'games category live chat lottery lotteryGroup winners bets sandbox symbol subType',
  'Deposits and withdrawals':
    'wallet cashier deposit withdraw payout receipt method paying funds gameWallet transfer history purpose statement kind',
  'Promotions and rewards':
    'promotions promotionType offer claim terms bonuses reward rewards missions vip mall points pointReason prize prizeMode redemption referral progress',
  'Member centre': 'account centre profile security question devices identity inbox outbox profit',
  'Safer play': 'safer limit stop reality restriction barrier spending',
  Agents: 'agent team contract tiers period link role',
  'Help and support': 'help guide support feedback',
  'Error messages': 'error failure',
  'E-mail and SMS': 'message',
};

const OTHER = 'General';

export const TOPICS = [...Object.keys(PREFIXES), OTHER];

const BY_PREFIX = new Map(
  Object.entries(PREFIXES).flatMap(([topic, prefixes]) =>
    prefixes.split(' ').map((prefix) => [prefix, topic]),
  ),
);

const PLACES = new Map([...BY_PREFIX.keys()].map((prefix, index) => [prefix, index]));

const prefixOf = (key: string): string => key.replace(/[._].*/, '');

export function topicOf(key: string): string {
  return BY_PREFIX.get(prefixOf(key)) ?? OTHER;
}

/** Texts are listed in the order above, which starts with those that every visitor sees. */
export function placeOf(key: string): number {
  return PLACES.get(prefixOf(key)) ?? PLACES.size;
}
