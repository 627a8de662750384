export const LIMIT_KINDS = ['deposit', 'loss', 'stake', 'time'] as const;

export type LimitKind = (typeof LIMIT_KINDS)[number];

export const LIMIT_PERIODS = ['day', 'week', 'month'] as const;

export type LimitPeriod = (typeof LIMIT_PERIODS)[number];

/** Periods roll, ending at the present moment, so that no midnight lets a member spend a limit twice in an hour. */
export const PERIOD_MINUTES: Record<LimitPeriod, number> = { day: 1440, week: 10_080, month: 43_200 };

/** `imposed` is by staff. Only that and a closure can be lifted. */
const EXCLUSION_KINDS = ['timeOut', 'selfExclusion', 'imposed', 'closure'] as const;

export type ExclusionKind = (typeof EXCLUSION_KINDS)[number];

/** `register` is a national exclusion register's answer. */
export const RESTRICTION_KINDS = [...EXCLUSION_KINDS, 'register'] as const;

export type RestrictionKind = (typeof RESTRICTION_KINDS)[number];

export const IDENTITY_STATUSES = ['none', 'pending', 'verified', 'rejected'] as const;

export type IdentityStatus = (typeof IDENTITY_STATUSES)[number];

/** What can stand between a member and a deposit or a game, whatever the amount. */
export const BARRIERS = [
  'restricted',
  'register',
  'details',
  'identity',
  'limits',
  'prompt',
  'time',
  'realityCheck',
] as const;

export type Barrier = (typeof BARRIERS)[number];

export const MAX_STATEMENT_MONTHS = 36;

/** What two accounts of one person are matched by: an e-mail address, a phone number or an ID number. */
export const DETAILS = ['email', 'phone', 'id'] as const;

export type Detail = (typeof DETAILS)[number];

/** For use inside a sentence in the back office. */
export const DETAIL_NAMES: Record<Detail, string> = {
  email: 'e-mail address',
  phone: 'mobile number',
  id: 'ID number',
};
