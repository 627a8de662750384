import { audit } from '@/server/platform/audit';
import type { CallContext } from '@/server/platform/context';
import type { SignInAction } from '@/shared/office/audit-actions';

export function recordSignIn(
  { db, tenant, ip, nowMs }: CallContext,
  staff: string,
  action: SignInAction,
): Promise<void> {
  return audit(db, { tenantId: tenant.id, staff, action, details: {}, ip, createdAtMs: nowMs });
}
