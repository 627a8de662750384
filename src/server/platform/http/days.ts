import { Temporal } from 'temporal-polyfill';
import { type DatePreset, DEFAULT_PRESET } from '@/shared/periods';
import type { BrandContext } from '../context';
import { dayStartMs } from '../date-text';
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

const MAX_DAYS = 366;

export interface DayRange extends Required<Span> {
  from: string;
  to: string;
  /** Oldest first. */
  days: string[];
}

function presetDays(preset: DatePreset, last: Temporal.PlainDate): [Temporal.PlainDate, Temporal.PlainDate] {
  const [before, monthStart] = [last.subtract({ days: 1 }), last.with({ day: 1 })];
  if (preset === 'yesterday') return [before, before];
  if (preset === 'thisMonth') return [monthStart, last];
  if (preset === 'lastMonth') return [monthStart.subtract({ months: 1 }), monthStart.subtract({ days: 1 })];
  return [last.subtract({ days: { today: 0, last7Days: 6, last30Days: 29 }[preset] }), last];
}

/** Up to 366 days of the brand's. A missing last day is today, and a missing first is 30 days before the last. */
export function rangeOf(
  context: BrandContext,
  given: { from?: string; to?: string; preset?: DatePreset },
): DayRange {
  spanOf(context, given);
  const { preset = DEFAULT_PRESET } = given.from || given.to ? {} : given;
  const [usualFirst, last] = presetDays(
    preset,
    given.to ? Temporal.PlainDate.from(given.to) : today(context),
  );
  const first = Temporal.PlainDate.from(given.from ?? usualFirst);
  const length = last.since(first).days + 1;
  if (length < 1 || length > MAX_DAYS)
    throw new Refusal(400, length < 1 ? 'days_reversed' : 'too_many_days', { 0: MAX_DAYS });
  const [from, to] = [first.toString(), last.toString()];
  const { fromMs = 0, untilMs = 0 } = spanOf(context, { from, to });
  return {
    from,
    to,
    fromMs,
    untilMs,
    days: Array.from({ length }, (_, days) => first.add({ days }).toString()),
  };
}
