import { Temporal } from 'temporal-polyfill';
import type { Bounds } from '../periods';
import type { Scheduled } from './schemas/content-parts';

/** `text` is a normalised `dateTime`: an instant, or a wall-clock time in `timeZone`. */
export function epochMsOf(text: string, timeZone: string): number {
  const moment = text.endsWith('Z')
    ? Temporal.Instant.from(text)
    : Temporal.PlainDateTime.from(text).toZonedDateTime(timeZone);
  return moment.epochMilliseconds;
}

/** Half-open: from the start, up to but not including the end. A missing bound is infinite. */
export function boundsOf({ startsAt, endsAt }: Scheduled, timeZone: string): Bounds {
  return {
    startMs: startsAt ? epochMsOf(startsAt, timeZone) : -Infinity,
    endMs: endsAt ? epochMsOf(endsAt, timeZone) : Infinity,
  };
}

export function isRunning(entry: Scheduled, timeZone: string, nowMs: number): boolean {
  const { startMs, endMs } = boundsOf(entry, timeZone);
  return startMs <= nowMs && nowMs < endMs;
}
