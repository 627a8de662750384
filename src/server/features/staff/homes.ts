import { and, eq, type SQL } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { homesOf } from '@/server/platform/staff-reach';
import { isFamily } from '@/server/tenants/compile/layer';
import { matchKey } from '@/shared/forms/typed-text';
import { familySuffix } from '@/shared/office/family-names';
import { DEMO_STAFF } from '@/shared/office/roles';
import { type Staff, staff } from './tables';

/** An account's `tenantId` is its home: the brand or family that it belongs to. */
export type Account = Pick<Staff, 'tenantId' | 'username'>;

/** No username has an "@", so this never names two people. */
export function fullName({ tenantId, username }: Account): string {
  return isFamily(tenantId) ? username + familySuffix(tenantId) : username;
}

/** The accounts that a typed name could be, nearest first. A bare one could belong to any home. */
export function accountsNamed(context: CallContext, typed: string): Account[] {
  const name = matchKey(typed);
  const [username = ''] = name.split('@_');
  const accounts = homesOf(context).map((tenantId) => ({ tenantId, username }));
  return name === username ? accounts : accounts.filter((account) => fullName(account) === name);
}

export function named({ tenantId, username }: Account): SQL | undefined {
  return and(eq(staff.tenantId, tenantId), eq(staff.username, matchKey(username)));
}

/** A demo account's password is public, so it exists only while every brand that it reaches is in the sandbox. */
export function existsHere({ tenant, sites }: CallContext, { tenantId, username }: Account): boolean {
  if (!DEMO_STAFF.has(username)) return true;
  const reached = isFamily(tenantId) ? sites.brandsBelow(tenantId) : [];
  return [tenant, ...reached].every(({ settings }) => settings.sandbox);
}
