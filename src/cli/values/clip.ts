const WIDTH = 60;

/** How much is kept before the place where two long texts part. */
const LEAD = 20;

function textOf(value: unknown): string {
  return value === undefined ? 'not set' : JSON.stringify(value);
}

/** A value on one short line. If it is cut, it still shows where it first differs from `other`. */
export function clip(value: unknown, other?: unknown): string {
  const [ours, theirs] = [Array.from(textOf(value)), Array.from(textOf(other))];
  const same = ours.findIndex((letter, index) => letter !== theirs[index]);
  const start = same > WIDTH - LEAD && Math.max(ours.length, theirs.length) > WIDTH ? same - LEAD : 0;
  const [before, after] = [start > 0 ? '…' : '', ours.length > start + WIDTH ? '…' : ''];
  return before + ours.slice(start, start + WIDTH).join('') + after;
}
