/** An instant, or a date with or without a time. */
const DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?::[\d.]+)?)?(Z)?$/;

function wallClockAt(epochMs: number, timeZone: string): string {
  // Swedish writes dates as ISO 8601 does.
  return new Date(epochMs).toLocaleString('sv-SE', { timeZone }).slice(0, 16).replace(' ', 'T');
}

/** A `dateTime` on the brand's clock, as "2027-01-31T18:00". Undefined if it is none. */
export function wallClockOf(value: unknown, timeZone: string): string | undefined {
  const [, date, time = '00:00', isInstant] = (typeof value === 'string' && DATE_TIME.exec(value)) || [];
  const epochMs = Date.parse(`${date}T${time}Z`);
  return Number.isNaN(epochMs) ? undefined : wallClockAt(epochMs, isInstant ? timeZone : 'UTC');
}

/** Undefined if the value is no `dateTime`. */
export function isPast(value: unknown, timeZone: string, nowMs: number): boolean | undefined {
  const moment = wallClockOf(value, timeZone);
  return moment === undefined ? undefined : moment <= wallClockAt(nowMs, timeZone);
}

/** "31 Jan 2027, 18:00", without the time at midnight. */
export function momentText(value: unknown, timeZone: string): string | undefined {
  const moment = wallClockOf(value, timeZone);
  if (!moment) return undefined;
  const timeStyle = moment.endsWith('T00:00') ? undefined : 'short';
  return new Date(`${moment}Z`).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle, timeZone: 'UTC' });
}
