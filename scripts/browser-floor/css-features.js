import postcss from 'postcss';
import { featureAt, isTooNew } from './support.js';

/** Stands for a template's `${…}`, which may well be a variable. */
export const UNKNOWN = 'var(--unknown)';

/** A browser that ignores these still shows a page that is right. */
const REFINEMENTS = new Set(
  [
    'accent-color',
    'color-scheme',
    'contain-intrinsic-block-size',
    'contain-intrinsic-size',
    'content-visibility',
    'overflow-anchor',
    'overscroll-behavior',
    'overscroll-behavior-x',
    'overscroll-behavior-y',
    'scrollbar-color',
    'scrollbar-gutter',
    'scrollbar-width',
    'text-align.match-parent',
    'text-wrap',
    // An unknown font gives way to the next in the list.
    'font-family',
    // Phones have no pointer to show or to drag a corner with.
    'cursor',
    'resize',
    // Without it, text is selected in the usual way.
    'user-select.all',
  ].map((property) => `css.properties.${property}`),
);

const GRID_ALIGNMENT = /^(align-content|place-|justify-(items|self))/;

const UNITS = [
  [/[\d)]cq(w|h|i|b|min|max)\b/, 'container_query_length_units'],
  [/[\d)]dv(w|h|i|b|min|max)\b/, 'viewport_percentage_units_dynamic'],
  [/[\d)]sv(w|h|i|b|min|max)\b/, 'viewport_percentage_units_small'],
  [/[\d)]lv(w|h|i|b|min|max)\b/, 'viewport_percentage_units_large'],
];

const FUNCTION_GROUPS = ['', 'color.', 'image.', 'gradient.', 'basic-shape.', 'easing-function.'];

function captures(text, pattern) {
  return [...text.matchAll(pattern)].map(([, capture]) => capture);
}

/** The units and functions in a value. */
function valueFeatures(value) {
  return [
    ...UNITS.filter(([pattern]) => pattern.test(value)).map(([, name]) => `css.types.length.${name}`),
    ...captures(value, /\b\d+([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
    ...captures(value, /([a-z][a-z\d-]*)\(/g).flatMap((name) =>
      FUNCTION_GROUPS.map((group) => `css.types.${group}${name}`),
    ),
    ...captures(value, /\b(rgb|hsl|hwb|lab|lch|oklab|oklch)\(from /g).map(
      (name) => `css.types.color.${name}.relative_syntax`,
    ),
  ];
}

function selectorFeatures(selector) {
  const pseudos = captures(selector.replace(/\[.*?]/g, ''), /:([a-z][a-z-]*)/g);
  return [
    ...pseudos.map((name) => `css.selectors.${name}`),
    ...(/:nth-(last-)?child\([^)]* of /.test(selector) ? ['css.selectors.nth-child.of_syntax'] : []),
  ];
}

function atRuleFeatures(name, params) {
  const tests = name === 'media' ? captures(params, /\((?:min-|max-)?([a-z-]+)/g) : [];
  if (name === 'media' && /[<>=]/.test(params)) tests.push('range_syntax');
  if (name === 'media' && /\)\s*or\s*\(/.test(params)) tests.push('or_syntax');
  return [`css.at-rules.${name}`, ...tests.map((test) => `css.at-rules.media.${test}`)];
}

function tooNewInDeclaration({ prop, value }, siblings) {
  const property = `css.properties.${prop}`;
  if (prop.startsWith('-')) return valueFeatures(value).filter((path) => isTooNew(path));
  if (REFINEMENTS.has(property)) return [];
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
    siblings.some((other) => other.prop === prefix + prop),
  );
  if (isTooNew(property, prefixes)) return [property];
  const keywords = value.replace(/var\(.*?\)|'.*?'|".*?"/g, '').match(/[a-z][a-z-]*/g) ?? [];
  const features = [
    ...valueFeatures(value),
    ...keywords.flatMap((keyword) => [`${property}.${keyword}`, `css.types.global_keywords.${keyword}`]),
    ...(prop === 'content' && / \/ /.test(value) ? [`${property}.alt_text`] : []),
  ];
  const isGrid =
    GRID_ALIGNMENT.test(prop) || siblings.some((other) => other.prop === 'display' && other.value === 'grid');
  // MDN dates `start` and `end` from when flex boxes got them. Grids always had them.
  const isExempt = (path) => REFINEMENTS.has(path) || (isGrid && /\.(start|end)$/.test(path));
  return features.filter((path) => !isExempt(path) && isTooNew(path, prefixes));
}

/** A browser falls back on the line before only if it can refuse this one as it reads, which a variable prevents. */
function hasFallback(declaration) {
  const { prop, value } = declaration;
  return declaration.prev()?.prop === prop && !prop.startsWith('--') && !value.includes('var(');
}

function tooNewIn(node) {
  if (node.type === 'decl') return hasFallback(node) ? [] : tooNewInDeclaration(node, node.parent.nodes);
  if (node.type === 'comment') return [];
  const paths =
    node.type === 'rule' ? selectorFeatures(node.selector) : atRuleFeatures(node.name, node.params);
  return paths.filter((path) => isTooNew(path));
}

/** What a style sheet uses, with no fallback, that a browser at the floor lacks. It may nest, as styled-components does. */
export function tooNewInCss(css) {
  const found = [];
  const visit = (node) => {
    if (node.name === 'supports' && !node.params.startsWith('not ')) return;
    found.push(...tooNewIn(node).map((feature) => ({ feature, line: node.source.start.line })));
    node.nodes?.forEach(visit);
  };
  postcss.parse(css).nodes.forEach(visit);
  return found;
}

/** The same for a string that may be a piece of CSS: a value, a selector or the start of a rule. */
export function tooNewInFragment(text) {
  if (text.startsWith('@supports')) return [];
  const [, atRule, params] = /^@([a-z-]+)(.*)/.exec(text) ?? [];
  const paths = [
    ...valueFeatures(text),
    ...captures(text, /:([a-z-]+)\(/g).map((name) => `css.selectors.${name}`),
    ...(/' \/ '/.test(text) ? ['css.properties.content.alt_text'] : []),
    ...(atRule && featureAt(`css.at-rules.${atRule}`) ? atRuleFeatures(atRule, params) : []),
  ];
  return paths.filter((path) => isTooNew(path));
}
