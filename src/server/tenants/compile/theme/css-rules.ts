import { TokenType } from '@csstools/css-tokenizer';
import { Unreadable } from '../reading/unreadable';
import { isBlank, type Token } from './css-tokens';

export interface Declaration {
  /** In lower case, without a vendor's prefix. */
  property: string;
  /** In lower case, with escapes decoded, and without `!important`. */
  value: string;
  line: number;
}

export interface StyleRule {
  selectors: Token[][];
  /** The rule that it is nested in. */
  parent?: StyleRule;
  declarations: Declaration[];
  /** How many times flattening it repeats the outermost selector. */
  copies: number;
}

/** Flattening multiplies nested selectors, so a few lines could come to gigabytes. */
const MAX_COPIES = 64;

/** Whether a token is in no bracket or function of its own statement. */
export function isOutermost({ inside }: Token): boolean {
  return inside.every((each) => each === '{');
}

function ruleOf(prelude: readonly Token[], parent: StyleRule | undefined): StyleRule {
  const selectors: Token[][] = [[]];
  for (const token of prelude) {
    if (token.type === TokenType.Comma && isOutermost(token)) selectors.push([]);
    else selectors.at(-1)?.push(token);
  }
  const repeats = selectors.length + prelude.filter(({ text }) => text === '&').length;
  const copies = parent ? parent.copies * repeats : 1;
  if (copies > MAX_COPIES)
    throw new Unreadable(
      'This rule is nested too intricately. Write its selector in full.',
      prelude[0]?.line,
    );
  return { selectors, parent, declarations: [], copies };
}

function declarationOf(tokens: readonly Token[]): Declaration[] {
  const [name, , ...rest] = tokens.filter((token) => !isBlank(token));
  if (name?.type !== TokenType.Ident) return [];
  // A browser would drop both declarations and say nothing.
  if (
    !name.value.startsWith('--') &&
    rest.some((token) => token.type === TokenType.Colon && isOutermost(token))
  )
    throw new Unreadable(`A ";" is missing after the value of ${name.value}.`, name.line);
  const value = rest.map((token) => (token.type === TokenType.Function ? `${token.value}(` : token.value));
  return [
    {
      property: name.value.toLowerCase().replace(/^-[a-z]+-/, ''),
      value: value
        .join(' ')
        .toLowerCase()
        .replace(/ ! important$/, ''),
      line: name.line,
    },
  ];
}

/** Every rule that has a selector, with the lines that the compiler's own tree lacks. */
export function styleRulesOf(tokens: readonly Token[]): StyleRule[] {
  const rules: StyleRule[] = [];
  const blocks: { rule?: StyleRule; isKeyframes?: boolean }[] = [];
  let statement: Token[] = [];
  for (const token of tokens) {
    if (!isOutermost(token) || !['{', '}', ';'].includes(token.text)) {
      if (statement.length > 0 || !isBlank(token)) statement.push(token);
      continue;
    }
    const { rule, isKeyframes } = blocks.at(-1) ?? {};
    const [first] = statement;
    if (token.text !== '{') rule?.declarations.push(...declarationOf(statement));
    else if (first?.type === TokenType.AtKeyword)
      blocks.push({ rule, isKeyframes: /keyframes$/i.test(first.value) });
    else if (isKeyframes) blocks.push({});
    else {
      const nested = ruleOf(statement, rule);
      rules.push(nested);
      blocks.push({ rule: nested });
    }
    if (token.text === '}') blocks.pop();
    statement = [];
  }
  return rules;
}
