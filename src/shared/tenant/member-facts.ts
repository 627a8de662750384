/** What a gate can ask about whoever is signed in, besides their kind of account. Each follows "the member". */
export const MEMBER_FACTS = {
  firstLogin: 'is signed in for the first time',
  unverified: 'has verified neither a phone number nor an e-mail address',
  hasUpline: 'has an agent above them',
  dividend: 'holds a dividend contract',
  dailyWage: 'holds a daily wage contract',
  hourlySalary: 'holds an hourly salary contract',
  realTimeSalary: 'holds a real-time salary contract',
  weakPassword: 'must replace a weak password',
  expiredPassword: 'must replace an expired password',
  givenPassword: 'must replace a password that they were given',
  noPaymentPassword: 'has no payment password',
  noPayoutAccount: 'has no payout account',
  noMarketing: 'does not take marketing',
  onTimeOut: 'is on a time-out',
  selfExcluded: 'is self-excluded',
  excludedByStaff: 'has been excluded by staff',
  accountClosed: 'has closed their account',
  onExclusionRegister: 'is on the exclusion register',
  registerUnanswered: 'is waiting for an answer from the exclusion register',
  detailsMissing: 'lacks a required detail, such as a birthday or a verified contact',
  identityNeeded: 'must have their identity verified first',
  identityUnsent: 'has sent no identity document',
  identityPending: 'is waiting for staff to check an identity document',
  identityRejected: 'has had an identity document rejected',
  limitsMissing: 'lacks a required loss or time limit',
  depositPromptDue: 'must set or decline a limit before depositing',
  stakePromptDue: 'must set or decline a limit before playing',
  timeLimitReached: 'has reached their time limit',
  realityCheckDue: 'must answer a reality check',
  depositLimitReached: 'has used up a deposit limit',
  stakeLimitReached: 'has used up a stake limit',
  lossLimitReached: 'has used up a loss limit',
} as const;

export type MemberFact = keyof typeof MEMBER_FACTS;

export const MEMBER_FACT_IDS = Object.keys(MEMBER_FACTS) as MemberFact[];

/** The facts that are true, in the order of `MEMBER_FACTS`. */
export function factsThatHold(holds: Partial<Record<MemberFact, boolean>>): MemberFact[] {
  return MEMBER_FACT_IDS.filter((fact) => holds[fact]);
}

/** Given a fact for each kind, returns the first kind whose fact is true. */
export function kindAmong<Kind extends string>(
  factOf: Readonly<Record<Kind, MemberFact>>,
  facts: readonly MemberFact[],
): Kind | undefined {
  return (Object.keys(factOf) as Kind[]).find((kind) => facts.includes(factOf[kind]));
}

/** The fact for each reason why a member must change their password before doing anything else. */
export const FORCED_CHANGE_FACTS = {
  weak: 'weakPassword',
  expired: 'expiredPassword',
  given: 'givenPassword',
} as const satisfies Record<string, MemberFact>;
