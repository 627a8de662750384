import { Temporal } from 'temporal-polyfill';
import { memoise } from '@/shared/memoise';
import type { CallContext } from './context';

type Reader = Pick<CallContext, 'tenant' | 'language'>;

/** Periods are Gregorian and amounts are in ASCII digits, so dates are too, in every language. */
const EVERYWHERE = { calendar: 'gregory', numberingSystem: 'latn' } as const;

/** Making a format costs far more than using one. */
const formatOf = memoise((key) => {
  const [language, timeZone] = key.split(' ');
  return new Intl.DateTimeFormat(language, {
    ...EVERYWHERE,
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });
});

/** Written here, not in the browser: its `Intl` differs from Node's in some languages, which would break hydration. */
export function dateText(epochMs: number, { tenant, language }: Reader): string {
  return formatOf(`${language} ${tenant.identity.timeZone}`).format(epochMs);
}

const fullFormatOf = memoise((key) => {
  const [language, timeZone] = key.split(' ');
  return new Intl.DateTimeFormat(language, {
    ...EVERYWHERE,
    weekday: 'long',
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  });
});

/** With its weekday and its time zone, for a deadline that someone abroad may read. */
export function fullDateText(epochMs: number, { tenant, language }: Reader): string {
  return fullFormatOf(`${language} ${tenant.identity.timeZone}`).format(epochMs);
}

const dayFormatOf = memoise(
  (language) => new Intl.DateTimeFormat(language, { ...EVERYWHERE, dateStyle: 'medium', timeZone: 'UTC' }),
);

/** A day such as "2027-01-15" as a call gives it: for programs, and for people. */
export function dayFields(day: string, { language }: Reader): { day: string; dayStr: string } {
  return { day, dayStr: dayFormatOf(language).format(Date.parse(day)) };
}

/** A moment as a call gives it: for programs, and for people. */
export function timestampFields(epochMs: number, reader: Reader): { createdAt: string; dateStr: string } {
  return { createdAt: new Date(epochMs).toISOString(), dateStr: dateText(epochMs, reader) };
}

/** Such as "2027-01-15 13:00:00", which spreadsheets read as a time. */
export function localTime(epochMs: number, timeZone: string): string {
  const time = Temporal.Instant.fromEpochMilliseconds(epochMs).toZonedDateTimeISO(timeZone).toPlainDateTime();
  return time.toString({ smallestUnit: 'second' }).replace('T', ' ');
}

/** When a day such as "2027-01-15", or one some days after it, starts in a time zone. Undefined if there is no such day. */
export function dayStartMs(day: string, timeZone: string, daysLater = 0): number | undefined {
  try {
    const date = Temporal.PlainDate.from(day).add({ days: daysLater });
    return date.year < 1900 || date.year > 9998
      ? undefined
      : date.toZonedDateTime(timeZone).epochMilliseconds;
  } catch {
    return undefined;
  }
}

const UNIT_MS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 } as const;

/** Such as "5 minutes ago", or "now". */
export function agoText(
  epochMs: number,
  { language, nowMs }: Pick<CallContext, 'language' | 'nowMs'>,
): string {
  const unit = (['day', 'hour', 'minute'] as const).find((each) => nowMs - epochMs >= UNIT_MS[each]);
  const format = new Intl.RelativeTimeFormat(language, { ...EVERYWHERE, numeric: unit ? 'always' : 'auto' });
  return format.format(unit ? -Math.floor((nowMs - epochMs) / UNIT_MS[unit]) : 0, unit ?? 'second');
}
