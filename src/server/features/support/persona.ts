import type { MemberFact } from '../../../shared/accounts/member-facts';
import type { Input } from '../../../shared/api/endpoints';
import type { Audience } from '../../../shared/tenant/gate';

export const PERSONA_PASSWORD = 'Make-believe-2468';

/** What `POST /sandbox/members` takes to make the account that stands in for a persona. */
export function personaAccount(
  role: Exclude<Audience, 'guest'>,
  facts: readonly MemberFact[],
  username = `sample${role}`,
): Input<'sandboxMember'> {
  const email = role === 'trial' ? undefined : `${role}@example.com`;
  return { username, password: PERSONA_PASSWORD, role, facts: [...facts], email };
}
