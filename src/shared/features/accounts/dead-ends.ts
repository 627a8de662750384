import type { Rule } from '@/shared/definitions/config';
import type { FlagId } from '@/shared/tenant/flags';

interface DeadEnd {
  holds: (flags: Readonly<Record<string, boolean>>) => boolean | undefined;
  /** The flag whose line the warning is put on. */
  at: FlagId;
  message: string;
  /** The same without flags' ids, for the Studio. */
  outcome: string;
}

/**
 * Combinations of flags that leave a player unable to register or to sign in again. The site still works, so they
 * are warnings.
 */
export const DEAD_ENDS: Record<string, DeadEnd> = {
  'no-registration-method': {
    holds: (flags) => flags.DIRECTREG3 && !flags.USERNAMEREG3 && !flags.MOBILENUMREG3 && !flags.ONECLICKREG3,
    at: 'USERNAMEREG3',
    message:
      'DIRECTREG3 is on but there is no registration method, so the register button stays hidden. Turn on USERNAMEREG3, MOBILENUMREG3 or ONECLICKREG3, or turn DIRECTREG3 off.',
    outcome:
      'Visitors have no way to register. Turn on accounts by username or by mobile number, or one-click sign-up.',
  },
  'no-way-back-in': {
    holds: (flags) => flags.MOBILENUMREG3 && !flags.MOBILENUMPASSREG3 && !flags.MOBILEVERCODELOGIN3,
    at: 'MOBILENUMPASSREG3',
    message:
      'Mobile accounts have neither a password nor SMS sign-in, so they cannot sign in again. Turn on MOBILENUMPASSREG3 or MOBILEVERCODELOGIN3.',
    outcome: 'Mobile accounts cannot sign in again. Give them a password, or turn on sign-in by SMS code.',
  },
};

export const checkDeadEnds: Rule = ({ flags, flagSources: { listed } }, findings) => {
  for (const [name, { holds, at, message }] of Object.entries(DEAD_ENDS)) {
    if (!holds(flags)) continue;
    const place = listed.find(({ id }) => id === at)?.path ?? 1;
    findings.warn('whitelabel.json', place, `${message} [${name}]`);
  }
};
