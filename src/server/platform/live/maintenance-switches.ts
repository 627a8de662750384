import { eq } from 'drizzle-orm';
import type { BrandContext } from '../context';
import type { Db } from '../db/database';
import { maintenanceSwitches } from '../db/tables';
import type { Job } from '../jobs';
import { publish } from './notices';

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
  private reading: Promise<unknown> = Promise.resolve();
  private hasFailed = false;

  /** A notice is not sent twice, so a refresh that failed is retried. */
  readonly retrying: Job = { everyMs: 1000, run: async () => this.hasFailed && (await this.refresh()) };

  constructor(private readonly db: Db) {}

  isOn(tenantId: string): boolean {
    return this.on.has(tenantId);
  }

  /** One refresh at a time, so that an older result cannot overwrite a newer one. */
  refresh(): Promise<unknown> {
    const read = async (): Promise<void> => {
      try {
        this.on = await switchedOnTenants(this.db);
        this.hasFailed = false;
      } catch (error) {
        this.hasFailed = true;
        throw error;
      }
    };
    return (this.reading = this.reading.then(read, read));
  }
}
