import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';

/** A repeat whose count varies by this much backtracks like an unbounded one, and is called wide. */
const WIDE_RANGE = 4;

function parse(source: string, flags: string): AST.Pattern {
  return new RegExpParser().parsePattern(source, 0, source.length, { unicode: flags.includes('u') });
}

function isWide({ min, max }: AST.Quantifier): boolean {
  return max - min >= WIDE_RANGE;
}

function pathsThrough(node: AST.Node): number {
  if (node.type === 'Alternative')
    return node.elements.reduce((paths, each) => paths * pathsThrough(each), 1);
  if ('alternatives' in node)
    return (node.alternatives as AST.Node[]).reduce((paths, each) => paths + pathsThrough(each), 0);
  if (node.type !== 'Quantifier') return 1;
  const once = pathsThrough(node.element);
  return isWide(node) ? once ** Math.max(node.min, 1) : (node.max - node.min + 1) * once ** node.max;
}

/** At most how many paths there are through a pattern's alternatives and small counted repeats, such as `?` and `{2,3}`. */
export function countPaths(source: string, flags: string): number {
  return pathsThrough(parse(source, flags));
}

/** The pattern with `*` or `+` in place of its wide repeats, or of all that have more than one path. */
export function withUnboundedRepeats(source: string, flags: string, which: 'wide' | 'all'): string {
  let [rewritten, at] = ['', 0];
  visitRegExpAST(parse(source, flags), {
    onQuantifierLeave(repeat) {
      if (!isWide(repeat) && (which === 'wide' || pathsThrough(repeat) === 1)) return;
      rewritten += source.slice(at, repeat.element.end) + (repeat.min === 0 ? '*' : '+');
      at = repeat.end;
    },
  });
  return rewritten + source.slice(at);
}
