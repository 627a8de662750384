import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';

/** A repeat whose count varies by this much backtracks like one with no end. */
const WIDE = 4;

function parse(source: string, flags: string): AST.Pattern {
  return new RegExpParser().parsePattern(source, 0, source.length, { unicode: flags.includes('u') });
}

function isWide({ min, max }: AST.Quantifier): boolean {
  return max - min >= WIDE;
}

function waysThrough(node: AST.Node): number {
  if (node.type === 'Alternative') return node.elements.reduce((ways, each) => ways * waysThrough(each), 1);
  if ('alternatives' in node)
    return (node.alternatives as AST.Node[]).reduce((ways, each) => ways + waysThrough(each), 0);
  if (node.type !== 'Quantifier') return 1;
  const once = waysThrough(node.element);
  return isWide(node) ? once ** Math.max(node.min, 1) : (node.max - node.min + 1) * once ** node.max;
}

/** At most how many ways there are through a pattern's alternatives and narrow repeats, such as `?` and `{2,3}`. */
export function countWays(source: string, flags: string): number {
  return waysThrough(parse(source, flags));
}

/** The pattern with `*` or `+` in place of its wide repeats, or of all that leave a choice. */
export function openRepeats(source: string, flags: string, which: 'wide' | 'all'): string {
  let [opened, at] = ['', 0];
  visitRegExpAST(parse(source, flags), {
    onQuantifierLeave(repeat) {
      if (!isWide(repeat) && (which === 'wide' || waysThrough(repeat) === 1)) return;
      opened += source.slice(at, repeat.element.end) + (repeat.min === 0 ? '*' : '+');
      at = repeat.end;
    },
  });
  return opened + source.slice(at);
}
