import { epochMsOf, isRunning } from '@/shared/tenant/schedule';
import type { Scheduled } from '@/shared/tenant/schemas/content-parts';
import { dateText } from '../date-text';
import type { Reader } from './reader';

export function running<T extends Scheduled>(entries: readonly T[], { tenant, nowMs }: Reader): T[] {
  return entries.filter((entry) => isRunning(entry, tenant.identity.timeZone, nowMs));
}

export function scheduleText(moment: string | undefined, reader: Reader): string | undefined {
  return moment && dateText(epochMsOf(moment, reader.tenant.identity.timeZone), reader);
}
