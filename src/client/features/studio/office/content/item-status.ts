import { asText } from '../form/field-props';
import { isPast, momentText, wallClockOf } from '../form/moments';
import { valueIn } from '../state/site-values';

interface ItemStatus {
  state: 'scheduled' | 'running' | 'ended';
  text: string;
}

/** Where an item is in its schedule. Undefined if no date decides whether it shows any more. */
export function statusOf(item: unknown, timeZone: string, nowMs: number): ItemStatus | undefined {
  const [start, end] = ['startsAt', 'endsAt'].map((key) => {
    const value = asText(valueIn(item, [key]));
    if (!value || !wallClockOf(value, timeZone)) return undefined;
    return { isPast: isPast(value, timeZone, nowMs), text: momentText(value, timeZone) };
  });
  if (end?.isPast) return { state: 'ended', text: `Ended ${end.text}` };
  if (start && !start.isPast) return { state: 'scheduled', text: `Starts ${start.text}` };
  return end && { state: 'running', text: `Until ${end.text}` };
}
