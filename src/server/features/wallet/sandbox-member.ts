import type { SandboxMemberHook } from '@/server/platform/http/feature';
import { payoutAccounts } from './tables';

const SAMPLE_ACCOUNT = { bankName: 'Sample Bank', accountName: 'Sample Member', accountNumber: '0012345678' };

export const givePayoutAccount: SandboxMemberHook = async ({ db, tenant, nowMs }, { id }, input) => {
  if (!input.payoutAccount) return;
  await db
    .insert(payoutAccounts)
    .values({ ...SAMPLE_ACCOUNT, tenantId: tenant.id, memberId: id, createdAtMs: nowMs });
};
