import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../../../shared/accounts/demo-accounts';
import { MEMBER_TYPE } from '../../../shared/accounts/member-types';
import { matchKey } from '../../../shared/registration/typed-text';
import { hashSecret } from '../../platform/credentials/secret-hash';
import type { CallContext } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { createMember, findMember } from './store/members';

/** Makes the demo accounts the first time that one is named, so that a thousand idle brands cost nothing. */
export async function ensureDemoAccounts(context: CallContext, named = ''): Promise<void> {
  if (!context.tenant.settings.sandbox || !DEMO_ACCOUNTS.some(({ username }) => username === matchKey(named)))
    return;
  let uplineId: string | undefined;
  for (const { username: account, role } of DEMO_ACCOUNTS) {
    if (!(await findMember(context, 'accountKey', account))) {
      const passwordHash = await hashSecret(DEMO_PASSWORD);
      await createMember(context, {
        account,
        type: MEMBER_TYPE[role],
        origin: 'demo',
        passwordHash,
        uplineId,
      }).catch((error: unknown) => {
        // A parallel call has just made it.
        if (!(error instanceof Refusal)) throw error;
      });
    }
    const member = await findMember(context, 'accountKey', account);
    uplineId = member?.origin === 'demo' ? member.id : undefined;
  }
}
