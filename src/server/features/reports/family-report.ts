import type { CallContext } from '@/server/platform/context';
import { rangeOf } from '@/server/platform/http/days';
import { Refusal } from '@/server/platform/http/refusal';
import { numberStyle } from '@/server/platform/number-style';
import { isFamily } from '@/server/tenants/compile/layer';
import type { Tenant } from '@/server/tenants/tenant';
import type { Input, Output } from '@/shared/api/endpoints';
import { type Change, readChanges, totalsOf } from './figures';
import { closeDaysBefore, whenRolledUp } from './roll-up';

type Group = Output<'familyReport'>['groups'][number];

function figuresOf(tenant: Tenant, changes: readonly Change[]): Group['totals'] {
  const { bets, stakes, wins, revenue, deposits, withdrawals, owedAtEnd } = totalsOf({ tenant }, changes);
  return { bets, stakes, wins, revenue, deposits, withdrawals, owedAtEnd };
}

async function groupOf(
  context: CallContext,
  given: Input<'familyReport'>,
  tenants: Tenant[],
): Promise<Group> {
  const [first = context.tenant] = tenants;
  const read: { tenant: Tenant; changes: Change[] }[] = [];
  // In turn, so that a large family holds one connection.
  for (const tenant of tenants) {
    const brand = { ...context, tenant };
    const { days } = rangeOf(brand, given);
    const changes = await whenRolledUp(brand, async (tx, currentDay) => {
      await closeDaysBefore(tx, currentDay);
      return readChanges(tx, days);
    });
    read.push({ tenant, changes });
  }
  const { code, decimals } = first.currency;
  return {
    currency: code,
    currencyDecimals: decimals,
    numbers: numberStyle('en', code),
    live: first.settings.live,
    brands: read
      .toSorted((a, b) => a.tenant.identity.name.localeCompare(b.tenant.identity.name, 'en'))
      .map(({ tenant, changes }) => ({
        id: tenant.id,
        name: tenant.identity.name,
        ...figuresOf(tenant, changes),
      })),
    totals: figuresOf(
      first,
      read.flatMap(({ changes }) => changes),
    ),
  };
}

/** Brands are added up only with those that have the same currency and the same kind of money. */
export async function familyReport(
  given: Input<'familyReport'>,
  context: CallContext,
): Promise<Output<'familyReport'>> {
  const family = context.staff?.home ?? '';
  if (!isFamily(family)) throw new Refusal(403, 'staff_role_needed');
  const alike = new Map<string, Tenant[]>();
  for (const tenant of context.sites.brandsBelow(family)) {
    const key = `${tenant.settings.live ? 'live' : 'play'} ${tenant.currency.code}`;
    alike.set(key, [...(alike.get(key) ?? []), tenant]);
  }
  const groups: Group[] = [];
  for (const key of [...alike.keys()].sort())
    groups.push(await groupOf(context, given, alike.get(key) ?? []));
  return { groups };
}
