import { deepEqual } from 'fast-equals';
import { type Node, parseTree } from 'jsonc-parser';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { parseJson } from '../compile/reading/parse-json';
import { formatJson, type JsonStyle, onOneLine } from './format-json';
import { endsInComment, type Layout, layoutOf, type Member } from './json-layout';
import { pairWritten } from './pair-written';
import { openText } from './text-file';

interface Source extends JsonStyle {
  text: string;
}

/** A member of the new value, and the one that it was. With no `value`, it is a property that has been removed. */
interface Entry {
  was?: Member;
  key?: string;
  value?: unknown;
}

const textOf = ({ text }: Source, { offset, length }: Node): string => text.slice(offset, offset + length);

const valueOf = (source: Source, node: Node): unknown => parseJson(textOf(source, node)).value;

const hasLineEnd = (text: string): boolean => /[\r\n]/.test(text);

function marginAt({ text }: Source, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

function entriesOf(source: Source, { members }: Layout, value: object): Entry[] {
  if (Array.isArray(value)) {
    const before = members.map(({ node }) => valueOf(source, node));
    const pairs = pairWritten(before, value);
    return value.map((item: unknown, index) => ({ was: members[pairs.get(index) ?? -1], value: item }));
  }
  const values = new Map<string, unknown>(Object.entries(value));
  const kept = members.map((was) => {
    const key = String(was.node.children?.[0]?.value);
    return { was, key, value: values.get(key) };
  });
  const added = [...values].filter(([key]) => !kept.some((each) => each.key === key));
  return [...kept, ...added.map(([key, each]) => ({ key, value: each }))];
}

/** A comment above a removed property may head those that follow, so it stays. A removed item takes its own with it. */
function patchMembers(source: Source, node: Node, value: object): string {
  const layout = layoutOf(source.text, node);
  const { members, hasTrailingComma } = layout;
  const last = members.at(-1);
  const isInline = last !== undefined && !hasLineEnd(last.lead);
  const margin =
    last && !isInline ? marginAt(source, last.node.offset) : marginAt(source, node.offset) + source.indent;
  const newLine = source.lineEnd + margin;
  const entries = entriesOf(source, layout, value);
  const lastIndex = entries.findLastIndex((entry) => entry.value !== undefined);

  let [result, gap, count] = [source.text.charAt(node.offset) + layout.head, layout.head, 0];
  const append = (lead: string, body = '', after = ''): void => {
    result +=
      (endsInComment(gap) && !/^[\r\n]/.test(lead) ? newLine + lead.trimStart() : lead) + body + after;
    gap = body ? after : lead;
  };
  for (const [index, { was, key, value: each }] of entries.entries()) {
    if (each === undefined) {
      if (was?.lead.trim()) append(was.lead.trimEnd());
      continue;
    }
    // The spaces between items on one line belong to the place, and not to the item.
    const spaces = (count++ === 0 ? members[0] : members[1])?.lead.match(/^[ \t]*/)?.[0] ?? ' ';
    const comma = index < lastIndex || hasTrailingComma ? ',' : '';
    if (was) {
      const lead = isInline && /^[ \t]*$/.test(was.lead) ? spaces : was.lead;
      const before = comma || was.beforeComma.trim() ? was.beforeComma : '';
      append(lead, patch(source, was.node, each, isInline), before + comma + was.afterComma);
    } else {
      const body = isInline ? onOneLine(each) : formatJson(each, source, margin);
      append(
        isInline ? spaces : newLine,
        key === undefined ? body : `${JSON.stringify(key)}: ${body}`,
        comma,
      );
    }
  }
  const closing = source.lineEnd + marginAt(source, node.offset);
  append(last || hasLineEnd(layout.tail) ? layout.tail : layout.tail.trimEnd() + closing);
  return result + source.text.charAt(node.offset + node.length - 1);
}

function patch(source: Source, node: Node, value: unknown, isInline: boolean): string {
  const inner = node.type === 'property' && node.children?.[1];
  if (inner) return source.text.slice(node.offset, inner.offset) + patch(source, inner, value, isInline);
  if (deepEqual(valueOf(source, node), value)) return textOf(source, node);
  const isSameKind =
    node.type === 'array' ? Array.isArray(value) : node.type === 'object' && isPlainObject(value);
  const isBare =
    /^.\s*.$/.test(textOf(source, node)) || (onOneLine(value).length === 2 && node.type === 'array');
  if (isSameKind && !isBare) return patchMembers(source, node, value as object);
  return isInline ? onOneLine(value) : formatJson(value, source, marginAt(source, node.offset));
}

/** The value of a file that has been read before, with its texts as they are written. */
export function writtenIn(bytes: Buffer | undefined): unknown {
  return bytes && parseJson(openText(bytes).text).value;
}

/**
 * The file with this value, in which whatever has not changed is the same bytes. jsonc-parser's own `modify` cannot move
 * an item, lays out anew the lines that it touches, and gives a line's comment to whatever it adds after it.
 */
export function patchJson(bytes: Buffer | undefined, value: unknown): Buffer {
  const { text, lineEnd, encode } = openText(bytes);
  const source = { text, lineEnd, indent: /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? '  ' };
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) return encode(formatJson(value, source) + lineEnd);
  return encode(
    text.slice(0, root.offset) + patch(source, root, value, false) + text.slice(root.offset + root.length),
  );
}
