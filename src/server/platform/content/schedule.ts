import type { ShownMoment } from '@/shared/pages/shown-block';
import { epochMsOf, isRunning } from '@/shared/tenant/schedule';
import type { Scheduled } from '@/shared/tenant/schemas/content-parts';
import { dateText, fullDateText } from '../date-text';
import type { Reader } from './reader';

export function running<T extends Scheduled>(entries: readonly T[], { tenant, nowMs }: Reader): T[] {
  return entries.filter((entry) => isRunning(entry, tenant.identity.timeZone, nowMs));
}

export function scheduleText(moment: string | undefined, reader: Reader): string | undefined {
  return moment && dateText(epochMsOf(moment, reader.tenant.identity.timeZone), reader);
}

export function momentOf(moment: string, reader: Reader): ShownMoment {
  const epochMs = epochMsOf(moment, reader.tenant.identity.timeZone);
  return { epochMs, text: fullDateText(epochMs, reader), hasPassed: epochMs <= reader.nowMs };
}
