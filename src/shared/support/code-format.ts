import type { Audience } from '../tenant/gate';
import type { MemberFact } from '../tenant/member-facts';
import type { SystemStatusName } from '../tenant/system-status';
import type { Mode } from '../theme/tokens';

/** All that decides what a player sees, and nothing about who they are. */
export interface SupportState {
  tenant: string;
  revision: string;
  /** The effective flags. One that was added after the code was made is absent. */
  flags: Readonly<Record<string, boolean>>;
  language: string;
  mode: Mode;
  persona: Audience;
  facts: readonly MemberFact[];
  status: SystemStatusName;
  /** Whether the server ran with `--sandbox`, which shows things that are otherwise hidden. */
  sandbox: boolean;
  /** A route's own path. The address itself is left out, since it can hold a name or a one-time code. */
  route: string;
  /** The only part of a query that is kept: which game was open, as `?gameCode=…` and perhaps `&demo=1`. */
  search?: string;
}

/** Stands for any address that is not a route. */
export const UNKNOWN_ROUTE = '/404';

/** What `search` can be. */
export const GAME_SEARCH = /\?gameCode=([\w.-]|%[\dA-F]{2})+(&demo=1)?/;

/** A longer one is left out, so that a code stays short enough to send. */
export const MAX_SEARCH_LENGTH = 100;

export const CODE_PREFIX = 'MQ';
export const CODE_VERSION = 1;

/** A prime, so that no one changed character and no swap of two can pass. */
export const CHECK_MODULUS = 60_466_169n;
export const CHECK_LENGTH = 5;

export const REVISION_BYTES = 6;

/** Flags that Marquee does not know go by name, and are all left out if the names take more than this. */
export const MAX_NAMED_FLAGS_LENGTH = 80;

/** A code holds positions in these lists, so they only grow, and only at the end. */
export const SLOTS = {
  mode: ['light', 'dark'] satisfies Mode[],
  persona: ['guest', 'trial', 'member', 'agent'] satisfies Audience[],
  status: ['normal', 'maintenance', 'regionBlocked', 'ipBlocked'] satisfies SystemStatusName[],
  facts: [
    'firstLogin',
    'unverified',
    'hasUpline',
    'dividend',
    'dailyWage',
    'hourlySalary',
    'realTimeSalary',
    'weakPassword',
    'expiredPassword',
    'givenPassword',
    'noPaymentPassword',
    'noPayoutAccount',
    'noMarketing',
    'onTimeOut',
    'selfExcluded',
    'excludedByStaff',
    'accountClosed',
    'onExclusionRegister',
    'registerUnanswered',
    'detailsMissing',
    'identityNeeded',
    'identityUnsent',
    'identityPending',
    'identityRejected',
    'limitsMissing',
    'depositPromptDue',
    'stakePromptDue',
    'timeLimitReached',
    'realityCheckDue',
    'depositLimitReached',
    'stakeLimitReached',
    'lossLimitReached',
  ] satisfies MemberFact[],
  flags: [
    'REG3',
    'DIRECTREG3',
    'USERNAMEREG3',
    'MOBILENUMPASSREG3',
    'MOBILENUMREG3',
    'REGMOBVERF3',
    'ONECLICKREG3',
    'COMM3',
    'FREEPLAY3',
    'CAPTCHA3',
    'INBOX3',
    'MOBILEVERCODELOGIN3',
    'PASS3',
    'CHNGPASSVERIF3',
    'PWDEXPFORCECHANGE3',
    'FUNDTRANS3',
    'UPLINETRANS3',
    'DOWNLINETRANS3',
    'GAMELO3',
    'DEMOPLAY3',
    'WINNERS3',
    'PROMO3',
    'PTSYS3',
    'VIP3',
    'MISSION3',
    'REDENVELOPE3',
    'RAFFLE3',
    'AGENTPOLICY3',
    'DIVIDEND3',
    'DAILYSAL3',
    'HOURSAL3',
    'REALTIMESAL3',
    'FEEDBACK3',
    'POPUP3',
    'DOWNLOAD3',
    'INFOPAGES3',
    'HOSTCHAT3',
  ],
};
