import type { Job } from '@/server/platform/jobs';
import type { CountryDatabase } from '@/server/tenants/access';
import { messageOf } from '@/shared/tenant/findings';

/** Each is reported once, until it can be read again. */
const unreadable = new WeakSet<CountryDatabase>();

/** An updater replaces the file every few days, and it is seldom inside a folder that is watched. */
export const rereadCountries: Job = {
  everyMs: 2000,
  async run({ brands, warn }) {
    for (const database of new Set(brands.tenants.flatMap(({ countries }) => countries ?? []))) {
      try {
        await database.readIfChanged();
        unreadable.delete(database);
      } catch (error) {
        if (!unreadable.has(database))
          warn(`${database.path} cannot be read (${messageOf(error)}), so its last good copy is still used.`);
        unreadable.add(database);
      }
    }
  },
};
