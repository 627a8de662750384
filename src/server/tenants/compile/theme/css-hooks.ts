import { TokenType } from '@csstools/css-tokenizer';
import { NOTICE_PARTS } from '@/shared/theme/parts';
import { isOutermost, type StyleRule } from './css-rules';
import { isBlank, type Token } from './css-tokens';

export interface Hook {
  name: string;
  /** The `]` that ends it. */
  end: Token;
}

/** What a selector is known to style. */
export interface Subject {
  /** The part that it is, or is inside. Without one it could be anything. */
  part?: string;
  isInside: boolean;
  /** Its element's name, or `root`. */
  element?: string;
}

/** Each `[data-part="name"]` in a selector. */
export function hooksIn(selector: readonly Token[]): Hook[] {
  const tokens = selector.filter((token) => !isBlank(token));
  return tokens.flatMap(({ type }, index) => {
    const [attribute, operator, name, end] = tokens.slice(index + 1, index + 5);
    const isHook =
      type === TokenType.OpenSquare &&
      attribute?.value.toLowerCase() === 'data-part' &&
      operator?.text === '=';
    return isHook && name && end ? { name: name.value, end } : [];
  });
}

function subjectsOfSelector(selector: readonly Token[], parents: Subject[] | undefined): Subject[] {
  const hooks = new Map(hooksIn(selector).map(({ name, end }) => [end, name]));
  const tokens = selector.filter(isOutermost);
  const hasAmpersand = selector.some(({ text }) => text === '&');
  const anything = [{ isInside: false }];
  let subjects: Subject[] = hasAmpersand ? anything : (parents ?? anything);
  // The combinator before the next compound. A nested selector starts inside its parent.
  let combinator: string | undefined = ' ';
  for (const [index, token] of tokens.entries()) {
    if (isBlank(token)) combinator ??= ' ';
    else if (['>', '+', '~'].includes(token.text)) combinator = token.text;
    else {
      if (combinator) {
        const isSibling = combinator === '+' || combinator === '~';
        subjects = subjects.map(({ part, isInside }) => ({
          part: isSibling && !isInside ? undefined : part,
          isInside: true,
        }));
      }
      const isName =
        token.type === TokenType.Ident &&
        (combinator ?? (token.value === 'root' && tokens[index - 1]?.text === ':'));
      if (isName) subjects = subjects.map((each) => ({ ...each, element: token.value.toLowerCase() }));
      if (hooks.has(token))
        subjects = subjects.map(({ part }) =>
          NOTICE_PARTS.some((each) => each === part) && part !== hooks.get(token)
            ? { part, isInside: true }
            : { part: hooks.get(token), isInside: false },
        );
      if (token.text === '&') subjects = parents ?? anything;
      combinator = undefined;
    }
  }
  return subjects;
}

export function subjectsOf({ selectors, parent }: StyleRule): Subject[] {
  const parents = parent && subjectsOf(parent);
  const subjects = selectors.flatMap((selector) => subjectsOfSelector(selector, parents));
  return [...new Map(subjects.map((each) => [JSON.stringify(each), each])).values()];
}
