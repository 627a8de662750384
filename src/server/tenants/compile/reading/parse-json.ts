import { type Node, type ParseErrorCode, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { setOwn } from '@/shared/set-own';
import { type JsonPath, MAX_PROBLEMS, quote } from '@/shared/tenant/findings';
import { Unreadable } from './unreadable';

const MAX_DEPTH = 64;

const PARSE_OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

export interface JsonDocument {
  value: unknown;
  lineOf: (path: JsonPath) => number;
  /** Keys given twice with different values, which programs read differently. */
  conflicts: Unreadable[];
}

const SYNTAX_ADVICE: Readonly<Record<string, string>> = {
  CommaExpected: 'A comma is missing before this, or a quote inside a text needs a backslash.',
  ColonExpected: 'A colon is missing after the key.',
  ValueExpected: 'A value is missing.',
  PropertyNameExpected: 'A key in double quotes is expected.',
  CloseBraceExpected: 'A closing "}" is missing.',
  CloseBracketExpected: 'A closing "]" is missing.',
  EndOfFileExpected: 'There is more after the end of the settings. Check the brackets.',
  UnexpectedEndOfString: 'A text has no closing quote on its line.',
  InvalidEscapeCharacter: 'A backslash in a text must be written twice: \\\\.',
  InvalidSymbol: 'Write a number, true or false, or a key or text in straight double quotes (").',
};

function lineFinder(text: string): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}

function locate(root: Node, path: JsonPath): number {
  let [node, offset] = [root, root.offset];
  for (const step of path) {
    const find = (key: unknown): Node | undefined =>
      node.children?.findLast((property) => property.children?.[0]?.value === key);
    if (typeof step === 'number') {
      // A list may be written as its only item, or wrapped as {"$schema", "items"}.
      const list = node.type === 'object' ? find('items')?.children?.[1] : node;
      node = (list?.type === 'array' ? list.children?.[step] : undefined) ?? node;
      offset = node.offset;
    } else {
      const property = node.type === 'object' ? find(step) : undefined;
      if (!property?.children?.[1]) break;
      [node, offset] = [property.children[1], property.offset];
    }
  }
  return offset;
}

function syntaxError(text: string, error: ParseErrorCode, offset: number, length: number): Unreadable {
  const code = printParseErrorCode(error);
  const found = text.slice(offset, offset + length);
  const cutShort = offset + length >= text.trimEnd().length && code !== 'EndOfFileExpected';
  const where = cutShort ? ': the file ends too early, so it may be half saved' : ` at ${quote(found)}`;
  const advice = found.startsWith('```')
    ? 'Remove the Markdown fence lines around the settings.'
    : (SYNTAX_ADVICE[code] ?? 'Check the punctuation.');
  const line = lineFinder(text)(Math.min(offset, text.trimEnd().length));
  return new Unreadable(`Not valid JSON${where}. ${advice}`, line);
}

/** An object or list that is being read, and the key whose value is being read. */
interface Container {
  content: Record<string, unknown> | unknown[];
  key: string;
  keyLine: number;
}

/** JSON as people write it: comments and trailing commas are fine. Throws `Unreadable` at the first syntax error. */
export function parseJson(text: string): JsonDocument {
  const conflicts: Unreadable[] = [];
  const top: unknown[] = [];
  const enclosing: Container[] = [];
  let current: Container = { content: top, key: '', keyLine: 1 };
  let firstLine: number | undefined;

  const add = (value: unknown): void => {
    const { content, key, keyLine } = current;
    if (Array.isArray(content)) return void content.push(value);
    const isRepeat = Object.hasOwn(content, key) && conflicts.length <= MAX_PROBLEMS;
    if (isRepeat && JSON.stringify(content[key]) !== JSON.stringify(value)) {
      const values = `${quote(content[key])} and ${quote(value)}`;
      const message = `Duplicate key ${quote(key)}: it is given twice, as ${values}. Keep one.`;
      conflicts.push(new Unreadable(message, keyLine));
    }
    setOwn(content, key, value);
  };
  const open = (content: Container['content'], lineIndex: number): void => {
    // The parser recurses, so this also keeps it within the stack.
    if (enclosing.push(current) > MAX_DEPTH)
      throw new Unreadable(`The file is nested more than ${MAX_DEPTH} levels deep.`, lineIndex + 1);
    firstLine ??= lineIndex + 1;
    current = { content, key: '', keyLine: 1 };
  };
  const close = (): void => {
    const { content } = current;
    current = enclosing.pop() ?? current;
    add(content);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, lineIndex) => open({}, lineIndex),
      onArrayBegin: (_offset, _length, lineIndex) => open([], lineIndex),
      onObjectProperty(key, _offset, _length, lineIndex) {
        current.key = key;
        current.keyLine = lineIndex + 1;
      },
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: add,
      onError(error, offset, length) {
        throw syntaxError(text, error, offset, length);
      },
    },
    PARSE_OPTIONS,
  );
  if (top.length === 0)
    throw new Unreadable('The file is empty. Finish it, or delete it to use the defaults.');

  // Most files need no line numbers, so the syntax tree is built on first use.
  const lineAt = lineFinder(text);
  let root: Node | undefined;
  const lineOf = (path: JsonPath): number => {
    if (path.length === 0 && firstLine) return firstLine;
    root ??= parseTree(text, [], PARSE_OPTIONS);
    return root ? lineAt(locate(root, path)) : 1;
  };
  return { value: top[0], lineOf, conflicts };
}
