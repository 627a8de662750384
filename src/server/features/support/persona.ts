import type { Input } from '@/shared/api/endpoints';
import type { Currency } from '@/shared/money/amount';
import type { Audience } from '@/shared/tenant/gate';
import type { MemberFact } from '@/shared/tenant/member-facts';

export const PERSONA_PASSWORD = 'Make-believe-2468';

/** What `POST /sandbox/members` takes to make the account that stands in for a persona. */
export function personaAccount(
  { decimals }: Currency,
  role: Exclude<Audience, 'guest'>,
  facts: readonly MemberFact[],
  username = `sample${role}`,
): Input<'sandboxMember'> {
  if (role === 'trial') return { username, password: PERSONA_PASSWORD, role };
  return {
    username,
    password: PERSONA_PASSWORD,
    paymentPassword: facts.includes('noPaymentPassword') ? undefined : PERSONA_PASSWORD,
    role,
    facts: [...facts],
    // Its own, or two personas would be one person, and share their limits.
    email: `${username}@example.com`,
    payoutAccount: !facts.includes('noPayoutAccount'),
    marketing: !facts.includes('noMarketing'),
    balance: String(10 ** (decimals > 0 ? 3 : 6)),
  };
}
