import { Temporal } from 'temporal-polyfill';
import type { Bounds, Period } from '@/shared/periods';

export const FIVE_MINUTES_MS = 300_000;

const HOUR_MS = 3_600_000;

function daysAround(
  period: Period,
  day: Temporal.PlainDate,
): [first: Temporal.PlainDate, next: Temporal.PlainDate] {
  const monthStart = day.with({ day: 1 });
  const [midMonth, nextMonth] = [day.with({ day: 16 }), monthStart.add({ months: 1 })];
  if (period === 'monthly') return [monthStart, nextMonth];
  if (period === 'semimonthly') return day.day < 16 ? [monthStart, midMonth] : [midMonth, nextMonth];
  const first = period === 'weekly' ? day.subtract({ days: day.dayOfWeek - 1 }) : day;
  return [first, first.add({ days: period === 'weekly' ? 7 : 1 })];
}

/** The period that holds a moment. Weeks start on Monday, and half-months on the 1st and the 16th. */
export function periodAround(period: Period, ms: number, timeZone: string): Bounds {
  const time = Temporal.Instant.fromEpochMilliseconds(ms).toZonedDateTimeISO(timeZone);
  if (period === 'fiveMinutes' || period === 'hourly') {
    const lengthMs = period === 'hourly' ? HOUR_MS : FIVE_MINUTES_MS;
    // By the year's first offset, so that an hour is 60 minutes even where the clocks move by half of one.
    const offsetMs = time.with({ month: 1, day: 1 }).offsetNanoseconds / 1e6;
    const startMs = Math.floor((ms + offsetMs) / lengthMs) * lengthMs - offsetMs;
    return { startMs, endMs: startMs + lengthMs };
  }
  const [startMs = 0, endMs = 0] = daysAround(period, time.toPlainDate()).map(
    (day) => day.toZonedDateTime(timeZone).epochMilliseconds,
  );
  return { startMs, endMs };
}
