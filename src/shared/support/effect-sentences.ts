import { listed } from '@/shared/english-phrases';
import { AUDIENCE_NAMES } from './explain';
import type { Effect } from './gains-and-losses';

/** "Guests lose", "Members and agents gain" or "Everyone loses". */
export function effectLead({ audiences, change }: Effect): string {
  // Trial accounts are a guest's way in, and not every brand has them.
  if (audiences.filter((audience) => audience !== 'trial').length === 3 && audiences.includes('guest'))
    return `Everyone ${change}s`;
  const who = listed(audiences.map((audience) => AUDIENCE_NAMES[audience][1]));
  return `${who.charAt(0).toUpperCase()}${who.slice(1)} ${change}`;
}

/** Such as "the Register button, the Register page and 3 more". */
export function effectThings({ things }: Effect, atMost = Infinity): string {
  return listed(
    things.length > atMost + 1 ? [...things.slice(0, atMost), `${things.length - atMost} more`] : things,
  );
}
