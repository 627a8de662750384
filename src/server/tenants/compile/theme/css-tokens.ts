import { type CSSToken, tokenize, TokenType } from '@csstools/css-tokenizer';
import { Unreadable } from '../reading/unreadable';

/** A token as a browser reads it. */
export interface Token {
  type: TokenType;
  /** As it was written. */
  text: string;
  /** A name, string or address with its escapes decoded. Of any other token, its text. */
  value: string;
  line: number;
  /** The brackets and functions that it is inside, outermost first: `{`, `[`, `(` or a function's name in lower case. */
  inside: readonly string[];
}

/** The CSS compiler recurses in native code, where a full stack ends the process. */
const MAX_DEPTH = 16;

const CLOSERS: Partial<Record<TokenType, TokenType>> = {
  [TokenType.OpenCurly]: TokenType.CloseCurly,
  [TokenType.OpenSquare]: TokenType.CloseSquare,
  [TokenType.OpenParen]: TokenType.CloseParen,
  [TokenType.Function]: TokenType.CloseParen,
};

function valueOf([, text, , , data]: CSSToken): string {
  return data && 'value' in data && typeof data.value === 'string' ? data.value : text;
}

/** Throws `Unreadable` where a browser would skip something, or close it at the end of the file. */
export function tokensOf(css: string): Token[] {
  const onParseError = ({ sourceStart }: { sourceStart: number }): never => {
    const line = css.slice(0, sourceStart).split('\n').length;
    throw new Unreadable('Not valid CSS. Check the quotes, comments, backslashes and url() here.', line);
  };
  const tokens: Token[] = [];
  const open: Token[] = [];
  let inside: string[] = [];
  let line = 1;
  for (const each of tokenize({ css }, { onParseError })) {
    const [type, text] = each;
    if (Object.values(CLOSERS).includes(type)) {
      const opener = open.pop();
      if (!opener || CLOSERS[opener.type] !== type)
        throw new Unreadable(`Not valid CSS: this "${text}" has no bracket to close.`, line);
      inside = inside.slice(0, -1);
    }
    const token = { type, text, value: valueOf(each), line, inside };
    if (CLOSERS[type]) {
      if (open.push(token) > MAX_DEPTH)
        throw new Unreadable(`The file is nested more than ${MAX_DEPTH} levels deep.`, line);
      inside = [...inside, token.value.toLowerCase()];
    }
    if (type !== TokenType.EOF) tokens.push(token);
    line += text.split('\n').length - 1;
  }
  const [unclosed] = open;
  if (unclosed)
    throw new Unreadable(
      `This "${unclosed.text}" is never closed, so the file may be half saved.`,
      unclosed.line,
    );
  return tokens;
}

export function isBlank({ type }: Token): boolean {
  return type === TokenType.Whitespace || type === TokenType.Comment;
}

/**
 * The same CSS without its comments and layout. A comment becomes a space, since the compiler would drop it and join the
 * tokens on either side, which could spell a function that was never checked.
 */
export function plainText(tokens: readonly Token[]): string {
  const isBoundary = (token?: Token): boolean => !token || ['{', '}', ';'].includes(token.text);
  let text = '';
  let previous: Token | undefined;
  for (const [index, token] of tokens.entries()) {
    if (isBlank(token)) continue;
    const isApart = previous !== tokens[index - 1] && !isBoundary(previous) && !isBoundary(token);
    text += isApart ? ` ${token.text}` : token.text;
    previous = token;
  }
  return text;
}
