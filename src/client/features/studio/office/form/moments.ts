import { Temporal } from 'temporal-polyfill';

/** A `dateTime` on the brand's clock. Undefined if it is none. */
export function wallClockOf(value: unknown, timeZone: string): Temporal.PlainDateTime | undefined {
  if (typeof value !== 'string') return undefined;
  try {
    return value.endsWith('Z')
      ? Temporal.Instant.from(value).toZonedDateTimeISO(timeZone).toPlainDateTime()
      : Temporal.PlainDateTime.from(value);
  } catch {
    return undefined;
  }
}

/** "31 Jan 2027, 18:00", without the time at midnight. */
export function momentText(value: unknown, timeZone: string): string | undefined {
  const moment = wallClockOf(value, timeZone);
  const hasTime = moment && moment.hour + moment.minute > 0;
  return moment?.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: hasTime ? 'short' : undefined });
}
