import type { Node } from 'jsonc-parser';

/** An object's property or a list's item, with the text that belongs to it. */
export interface Member {
  node: Node;
  /** Its indentation, and the comments above it. */
  lead: string;
  beforeComma: string;
  /** The rest of its line. */
  afterComma: string;
}

/** The text between the brackets of an object or a list. */
export interface Layout {
  /** The rest of the opening bracket's line. */
  head: string;
  members: Member[];
  tail: string;
  hasTrailingComma: boolean;
}

/** Between two values there can be only these, and spaces. */
const TOKENS = /\/\/[^\r\n]*|\/\*[^]*?\*\/|[,\r\n]/g;

function indexOfToken(gap: string, ...wanted: string[]): number {
  return [...gap.matchAll(TOKENS)].find(([token]) => wanted.includes(token))?.index ?? -1;
}

function atLineEnd(gap: string): [rest: string, following: string] {
  const index = Math.max(0, indexOfToken(gap, '\r', '\n'));
  return [gap.slice(0, index), gap.slice(index)];
}

/** Whether whatever came next on the line would be part of a comment. */
export function endsInComment(gap: string): boolean {
  return [...gap.matchAll(TOKENS)].at(-1)?.[0].startsWith('//') ?? false;
}

export function layoutOf(text: string, { offset, length, children = [] }: Node): Layout {
  const gapBefore = (index: number): string => {
    const previous = children[index - 1];
    const start = previous ? previous.offset + previous.length : offset + 1;
    return text.slice(start, children[index]?.offset ?? offset + length - 1);
  };
  const [head, first] = atLineEnd(gapBefore(0));
  let [lead, hasTrailingComma] = [first, false];
  const members = children.map((node, index) => {
    const gap = gapBefore(index + 1);
    const comma = indexOfToken(gap, ',');
    const [afterComma, following] = atLineEnd(gap.slice(comma + 1));
    const member = { node, lead, beforeComma: gap.slice(0, Math.max(0, comma)), afterComma };
    [lead, hasTrailingComma] = [following, comma >= 0];
    return member;
  });
  return { head, members, tail: lead, hasTrailingComma };
}
