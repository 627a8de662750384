import { Unreadable } from './unreadable';

const ACROSS = new Map([
  ['left', 0],
  ['right', 100],
]);
const DOWN = new Map([
  ['top', 0],
  ['bottom', 100],
]);

function percentOf(word: string, sides: ReadonlyMap<string, number>): number {
  if (/^cent(er|re)$/.test(word)) return 50;
  return sides.get(word) ?? (/^\d+(\.\d+)?%$/.test(word) ? parseFloat(word) : NaN);
}

/** Takes a position as CSS writes it, in words or percentages, and gives two percentages. */
export function readFocus(text: string): string {
  const [first = '', second = 'centre', ...more] = text.toLowerCase().split(/[\s,-]+/);
  const [across, down] = DOWN.has(first) || ACROSS.has(second) ? [second, first] : [first, second];
  const [x, y] = [percentOf(across, ACROSS), percentOf(down, DOWN)];
  if (more.length === 0 && x <= 100 && y <= 100) return `${x}% ${y}%`;
  throw new Unreadable(
    'is not a point in a picture. Write "70% 30%" (from the left, from the top) or "top right".',
  );
}
