interface FlagDeclaration {
  parent?: string;
  default: boolean;
  meaning: string;
}

const DECLARATIONS = {
  REG3: { default: true, meaning: 'Registration' },
  DIRECTREG3: { parent: 'REG3', default: true, meaning: 'Visitors can register themselves' },
  USERNAMEREG3: { parent: 'REG3', default: true, meaning: 'Accounts by username' },
  MOBILENUMPASSREG3: { parent: 'REG3', default: true, meaning: 'Mobile accounts have a password' },
  MOBILENUMREG3: { parent: 'REG3', default: false, meaning: 'Accounts by mobile number' },
  REGMOBVERF3: { parent: 'REG3', default: false, meaning: 'Mobile registration needs an SMS code' },
  ONECLICKREG3: { parent: 'REG3', default: false, meaning: 'One-click sign-up and sign-in' },
  COMM3: { default: true, meaning: 'Common features' },
  FREEPLAY3: { parent: 'COMM3', default: true, meaning: 'Trial accounts' },
  CAPTCHA3: { parent: 'COMM3', default: true, meaning: 'A picture captcha after failed sign-ins' },
  INBOX3: { parent: 'COMM3', default: true, meaning: 'Platform messages' },
  FEEDBACK3: { parent: 'COMM3', default: true, meaning: 'The feedback form' },
  POPUP3: { parent: 'COMM3', default: true, meaning: 'Public popups' },
  DOWNLOAD3: { parent: 'COMM3', default: true, meaning: 'The download page and popup' },
  INFOPAGES3: { parent: 'COMM3', default: true, meaning: 'The sponsor and description pages' },
  MOBILEVERCODELOGIN3: { parent: 'COMM3', default: false, meaning: 'Sign-in by SMS code' },
  PASS3: { default: true, meaning: 'Password management' },
  CHNGPASSVERIF3: { parent: 'PASS3', default: false, meaning: 'Password reset by phone' },
  PWDEXPFORCECHANGE3: { parent: 'PASS3', default: false, meaning: 'An expired password must be changed' },
  FUNDTRANS3: { default: true, meaning: 'Transfers' },
  UPLINETRANS3: { parent: 'FUNDTRANS3', default: true, meaning: 'Members can transfer to their upline' },
  DOWNLINETRANS3: { parent: 'FUNDTRANS3', default: true, meaning: 'Agents can transfer to their downline' },
  GAMELO3: { default: true, meaning: 'The game lobby' },
  DEMOPLAY3: { parent: 'GAMELO3', default: true, meaning: 'Demo play' },
  WINNERS3: { parent: 'GAMELO3', default: true, meaning: 'The winners list and leaderboard' },
  HOSTCHAT3: { parent: 'GAMELO3', default: true, meaning: "The live hosts' chat rooms" },
  PROMO3: { default: true, meaning: 'Promotions' },
  PTSYS3: { parent: 'PROMO3', default: true, meaning: 'Points and the points mall' },
  VIP3: { parent: 'PROMO3', default: true, meaning: 'VIP levels' },
  MISSION3: { parent: 'PROMO3', default: true, meaning: 'Missions' },
  REDENVELOPE3: { parent: 'PROMO3', default: true, meaning: 'Red envelopes' },
  RAFFLE3: { parent: 'PROMO3', default: true, meaning: 'Raffles' },
  AGENTPOLICY3: { default: true, meaning: 'Agent contracts' },
  DIVIDEND3: { parent: 'AGENTPOLICY3', default: true, meaning: 'Dividend contracts' },
  DAILYSAL3: { parent: 'AGENTPOLICY3', default: true, meaning: 'Daily wage contracts' },
  HOURSAL3: { parent: 'AGENTPOLICY3', default: true, meaning: 'Hourly salary contracts' },
  REALTIMESAL3: { parent: 'AGENTPOLICY3', default: true, meaning: 'Real-time salary contracts' },
} as const satisfies Record<string, FlagDeclaration>;

export type FlagId = keyof typeof DECLARATIONS;

/** Every flag the platform knows, with its parent, default and meaning. */
export const FLAGS: Readonly<Record<FlagId, FlagDeclaration & { parent?: FlagId }>> = DECLARATIONS;

export const FLAG_IDS = Object.keys(FLAGS) as FlagId[];

export function isFlagId(id: string): id is FlagId {
  return Object.hasOwn(FLAGS, id);
}
