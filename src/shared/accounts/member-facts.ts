/** What a gate can ask about whoever is signed in, besides their kind of account. */
export const MEMBER_FACTS = {
  firstLogin: 'is signed in for the first time',
  unverified: 'has verified neither a phone number nor an e-mail address',
  hasUpline: 'has an agent above them',
  dividend: 'holds a dividend contract',
  dailyWage: 'holds a daily wage contract',
  hourlySalary: 'holds an hourly salary contract',
  realTimeSalary: 'holds a real-time salary contract',
} as const;

export type MemberFact = keyof typeof MEMBER_FACTS;

export const MEMBER_FACT_IDS = Object.keys(MEMBER_FACTS) as MemberFact[];
