import { Temporal } from 'temporal-polyfill';
import { dayStartMs } from '../date-text';
import type { BrandContext } from './feature';
import { Refusal } from './refusal';

export const MAX_EXPORT_ROWS = 10_000;

export interface Span {
  fromMs?: number;
  /** Not included. */
  untilMs?: number;
}

/** A filter's first and last day, as moments in the brand's time zone. */
export function spanOf({ tenant }: BrandContext, days: { from?: string; to?: string }): Span {
  const bound = (field: 'from' | 'to'): number | undefined => {
    const day = days[field];
    if (!day) return undefined;
    const ms = dayStartMs(day, tenant.identity.timeZone, field === 'to' ? 1 : 0);
    if (ms === undefined) throw new Refusal(400, 'invalid_field', { 0: field, 1: 'must be a real date' });
    return ms;
  };
  return { fromMs: bound('from'), untilMs: bound('to') };
}

export function today({ tenant, nowMs }: BrandContext): Temporal.PlainDate {
  return Temporal.Instant.fromEpochMilliseconds(nowMs)
    .toZonedDateTimeISO(tenant.identity.timeZone)
    .toPlainDate();
}
