import { eq } from 'drizzle-orm';
import type { BrandContext } from '../context';
import type { Db } from '../db/database';
import { maintenanceSwitches } from '../db/tables';
import { publish } from './notices';
import { Refresher } from './refresher';

export async function switchedOnTenants(db: Db): Promise<Set<string>> {
  return new Set((await db.select().from(maintenanceSwitches)).map(({ tenantId }) => tenantId));
}

export async function isSwitchedOn({ db, tenant }: BrandContext): Promise<boolean> {
  return (await db.$count(maintenanceSwitches, eq(maintenanceSwitches.tenantId, tenant.id))) > 0;
}

export async function setSwitch({ db, tenant }: BrandContext, on: boolean): Promise<void> {
  if (on) await db.insert(maintenanceSwitches).values({ tenantId: tenant.id }).onConflictDoNothing();
  else await db.delete(maintenanceSwitches).where(eq(maintenanceSwitches.tenantId, tenant.id));
  await publish(db, { kind: 'maintenance' });
}

/** A node's copy of the switches, so that a request needs no query to know its status. */
export class MaintenanceSwitches {
  private on = new Set<string>();
  private readonly refresher = new Refresher(async () => void (this.on = await switchedOnTenants(this.db)));
  readonly retrying = this.refresher.retrying;

  constructor(private readonly db: Db) {}

  isOn(tenantId: string): boolean {
    return this.on.has(tenantId);
  }

  refresh(): Promise<void> {
    return this.refresher.run();
  }
}
