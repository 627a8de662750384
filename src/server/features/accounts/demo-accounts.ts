import type { BrandContext } from '@/server/platform/context';
import { hashSandboxSecret } from '@/server/platform/credentials/secret-hash';
import { Refusal } from '@/server/platform/http/refusal';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { matchKey } from '@/shared/forms/typed-text';
import { MEMBER_TYPE } from '@/shared/member-types';
import { createMember, findMember, type NewMember } from './store/members';
import type { Member } from './tables';

/** Finds or makes it. Undefined if someone registered that name while the sandbox was off. */
export async function demoAccount(
  context: BrandContext,
  account: string,
  place: Pick<NewMember, 'type' | 'uplineId'>,
): Promise<Member | undefined> {
  const find = (): Promise<Member | undefined> => findMember(context, 'accountKey', account);
  const make = async (): Promise<Member | undefined> =>
    createMember(context, {
      ...place,
      account,
      origin: 'demo',
      passwordHash: await hashSandboxSecret(DEMO_PASSWORD),
    }).catch(
      // A parallel call has just made it.
      (error: Error) => (error instanceof Refusal ? find() : Promise.reject(error)),
    );
  const member = (await find()) ?? (await make());
  return member?.origin === 'demo' ? member : undefined;
}

/** Makes the demo accounts the first time that one is named, so that a thousand idle brands cost nothing. */
export async function ensureDemoAccounts(context: BrandContext, named = ''): Promise<void> {
  if (!context.tenant.settings.sandbox || !DEMO_ACCOUNTS.some(({ username }) => username === matchKey(named)))
    return;
  let uplineId: string | undefined;
  for (const { username, role } of DEMO_ACCOUNTS)
    uplineId = (await demoAccount(context, username, { type: MEMBER_TYPE[role], uplineId }))?.id;
}
