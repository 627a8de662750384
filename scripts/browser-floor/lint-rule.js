import { tooNewInCss, tooNewInFragment, UNKNOWN } from './css-features.js';
import { browsersLacking, isTooNew } from './support.js';

const STYLE_TAG = /^(styled\b|css\b|keyframes$|createGlobalStyle\b)/;

/** Hints, which change nothing where they are unknown. */
const HINTS = new Set([
  'autocapitalize',
  'autocomplete',
  'autocorrect',
  'enterkeyhint',
  'fetchpriority',
  'inputmode',
  'loading',
  'spellcheck',
  'translate',
]);

/** Fills each `${…}` so that the sheet parses and keeps its lines. One that is a statement of its own becomes a comment. */
function sheetOf({ quasis }) {
  return quasis.reduce((sheet, { value: { raw }, loc }, at) => {
    if (at === 0) return raw;
    const isMixin = /(^|[;{}]|\*\/)\s*$/.test(sheet) && /^[ ;]*(\n|}|$)/.test(raw);
    const lines = '\n'.repeat(loc.start.line - quasis[at - 1].loc.end.line);
    return sheet + (isMixin ? '/**/' : UNKNOWN) + lines + raw;
  }, '');
}

function textOf(node) {
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.raw).join('0');
  return typeof node.value === 'string' ? node.value : undefined;
}

function create(context) {
  const report = (loc, feature) =>
    context.report({
      loc,
      messageId: 'tooNew',
      data: { feature, browsers: browsersLacking(feature).join(', ') },
    });
  const reportTooNew = (node, paths) =>
    paths.filter((path) => isTooNew(path)).forEach((path) => report(node.loc, path));
  return {
    TaggedTemplateExpression({ tag, quasi }) {
      if (!STYLE_TAG.test(context.sourceCode.getText(tag))) return;
      const sheet = sheetOf(quasi);
      // One with no colon is only a value, such as an animation's.
      for (const { feature, line } of tooNewInCss(sheet.includes(':') ? sheet : `--value: ${sheet}`))
        report({ line: quasi.loc.start.line + line - 1, column: 0 }, feature);
    },
    'Literal, :not(TaggedTemplateExpression) > TemplateLiteral'(node) {
      reportTooNew(node, tooNewInFragment(textOf(node) ?? ''));
    },
    'JSXAttribute[name.name="style"] Property[key.name]'(node) {
      const property = node.key.name.replace(/[A-Z]/g, '-$&').toLowerCase();
      const keyword = /^[a-z-]+$/.exec(textOf(node.value) ?? '')?.[0] ?? UNKNOWN;
      for (const { feature } of tooNewInCss(`${property}: ${keyword}`)) report(node.loc, feature);
    },
    JSXOpeningElement(node) {
      // A styled component's element is not known here, but every element has the global attributes.
      const element = `html.elements.${node.name.name}`;
      const names = node.attributes.flatMap(({ name }) => name?.name.toLowerCase?.() ?? []);
      const attributes = names
        .filter((name) => !HINTS.has(name))
        .flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`]);
      reportTooNew(node, [element, ...attributes]);
    },
    'MemberExpression[object.name="styled"]'(node) {
      reportTooNew(node, [`html.elements.${node.property.name}`]);
    },
  };
}

/** An ESLint rule: styles and markup use only what every browser in the browserslist has. */
export const browserFloorRule = {
  meta: {
    type: 'problem',
    messages: {
      tooNew: '{{feature}} is missing from {{browsers}}. See docs/browsers.md for what to write instead.',
    },
  },
  create,
};
