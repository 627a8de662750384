import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

const SHORT_LINE = 80;

/** How a file is laid out. */
export interface JsonStyle {
  lineEnd: string;
  /** One level of it. */
  indent: string;
}

function entriesOf(value: object): [label: string, value: unknown][] {
  return Object.entries(value).map(([key, each]) => [
    Array.isArray(value) ? '' : `${JSON.stringify(key)}: `,
    each,
  ]);
}

export function onOneLine(value: unknown): string {
  if (!Array.isArray(value) && !isPlainObject(value)) return JSON.stringify(value);
  const inside = entriesOf(value)
    .map(([label, each]) => label + onOneLine(each))
    .join(', ');
  if (Array.isArray(value)) return `[${inside}]`;
  return inside ? `{ ${inside} }` : '{}';
}

/** A value that starts on a line with this margin. One that is short and flat stays on it, unless it is the whole file. */
export function formatJson(value: unknown, style: JsonStyle, margin = ''): string {
  const line = onOneLine(value);
  if (!Array.isArray(value) && !isPlainObject(value)) return line;
  const entries = entriesOf(value);
  const isFlat = entries.every(([, each]) => typeof each !== 'object');
  if (entries.length === 0 || (margin && isFlat && line.length <= SHORT_LINE)) return line;
  const inner = margin + style.indent;
  const lines = entries.map(
    ([label, each]) => style.lineEnd + inner + label + formatJson(each, style, inner),
  );
  return `${line.at(0)}${lines.join(',')}${style.lineEnd}${margin}${line.at(-1)}`;
}
