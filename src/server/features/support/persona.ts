import type { MemberFact } from '../../../shared/accounts/member-facts';
import type { Input } from '../../../shared/api/endpoints';
import type { Currency } from '../../../shared/money/amount';
import type { Audience } from '../../../shared/tenant/gate';

export const PERSONA_PASSWORD = 'Make-believe-2468';

/** What `POST /sandbox/members` takes to make the account that stands in for a persona. */
export function personaAccount(
  { decimals }: Currency,
  role: Exclude<Audience, 'guest'>,
  facts: readonly MemberFact[],
  username = `sample${role}`,
): Input<'sandboxMember'> {
  const email = role === 'trial' ? undefined : `${role}@example.com`;
  const secrets = { password: PERSONA_PASSWORD, paymentPassword: PERSONA_PASSWORD };
  return {
    username,
    ...secrets,
    role,
    facts: [...facts],
    email,
    balance: role === 'trial' ? '0' : String(10 ** (decimals > 0 ? 3 : 6)),
  };
}
