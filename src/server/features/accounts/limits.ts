import type { Limit } from '@/server/platform/rate-limits';

function limit(name: string, max: number, windowMinutes: number): Limit {
  return { name, max, windowMinutes };
}

/** A name is part of its stored key. */
export const LIMITS = {
  failedLoginsPerAccount: limit('login/account', 10, 5),
  failedLoginsPerNetwork: limit('login/network', 50, 5),
  /** Not a refusal: from this many on, the account's sign-in needs a captcha. */
  failuresBeforeCaptcha: limit('login/captcha', 3, 15),
  failedChecksPerAccount: limit('check/account', 10, 60),
  wrongSecretsPerAccount: limit('secret/account', 5, 5),
  registrationsPerNetwork: limit('register/network', 30, 60),
  messagesPerAddress: limit('message/address', 6, 60),
  messagesPerAccount: limit('message/account', 10, 60),
  messagesPerNetwork: limit('message/network', 30, 60),
  /** For a name or number with no account. It is answered like one that has, and nothing is sent. */
  decoysPerAddress: limit('decoy/address', 6, 60),
  /** Sent or not, since each try may call a provider. */
  messageTriesPerNetwork: limit('messageTry/network', 120, 5),
  accountsPerAgent: limit('register/agent', 100, 60),
  /** Not a refusal: more visits from one network are not counted. */
  visitsPerLink: limit('visit/link', 1, 24 * 60),
  lookUpsPerNetwork: limit('lookUp/network', 120, 5),
};
