import { suggest } from '@/shared/suggest';
import { type Findings, quote } from '@/shared/tenant/findings';
import { AA_CONTRAST, lowestContrast, parseColour } from '@/shared/theme/colour';
import { NOTICE_PARTS, PARTS, THEME_CSS } from '@/shared/theme/parts';
import { hooksIn, type Subject, subjectsOf } from './css-hooks';
import type { Declaration, StyleRule } from './css-rules';

const NOTICE_PROPERTIES =
  /^(font-(family|weight|style)|text-(align|transform|decoration.*|underline-offset|wrap-style)|font-variant.*|hyphens|overflow-wrap|box-sizing|(border|padding)(?!-image)(-.*)?)$/;

const NOTICE_ADVICE =
  'It takes borders, padding, margins and gaps from 0 to 64px, font-family, font-weight, font-style, text-align, text-transform, text-decoration, a font-size from 12px and a line-height from 1 to 3. The play-money notice also takes a color with a background that gives it AA contrast.';

/** A property and value that leave nothing to see. */
const HIDES =
  /^(display:none|(content-)?visibility:(hidden|collapse)|(text-fill-)?color:transparent|(opacity|zoom|scale|font-size|(max-)?(width|height|(inline|block)-size)):0*\.?0+([a-z]+|%)?)$/;

/** The properties that hide text with some values and not with others. */
const MAY_HIDE =
  /^(all|animation.*|background.*|clip.*|color|contain|(content-)?visibility|filter|font|font-size|line-height|mask.*|mix-blend-mode|offset.*|opacity|overflow.*|position|rotate|scale|text-(fill-color|indent|security|stroke.*)|transform|translate|zoom|(max-)?(width|height|(inline|block)-size)|--color-.*)$/;

/** The elements that no notice is made of, or stands in. */
const OTHER_ELEMENTS = /^(h[1-6]|img|svg|input|select|textarea|header|table|t[dhr])$/;

/** The parts that may hold an offer's terms. */
const HOLDS_TERMS = new Set(['main', 'block', 'hero', 'panel', 'banner', 'section', 'card', 'dialog']);

const isNotice = (part: string | undefined): boolean => NOTICE_PARTS.some((each) => each === part);

const isPage = ({ part, element = '' }: Subject): boolean =>
  !part && ['root', 'html', 'body'].includes(element);

/** A length in px. An em is taken at its usual size. */
function pixelsOf(value: string): number {
  const [, size, unit] = /^(-?[\d.]+)(px|r?em)$/.exec(value) ?? [];
  return value === '0' ? 0 : Number(size) * (unit === 'px' ? 1 : 16);
}

const isWithin = (size: number, least: number, most: number): boolean => size >= least && size <= most;

/** Whether a size or a spacing leaves text in its place, and large enough to read. */
function isReadableSize({ property, value }: Declaration): boolean {
  // Sizes in em multiply when they are nested.
  if (property === 'font-size') return !/\dem$/.test(value) && pixelsOf(value) >= 12;
  if (property === 'line-height') {
    const ratio = value.endsWith('%') ? Number(value.slice(0, -1)) / 100 : Number(value);
    return value === 'normal' || isWithin(ratio, 1, 3) || isWithin(pixelsOf(value), 14, 48);
  }
  if (/^(letter|word)-spacing$/.test(property))
    return value === 'normal' || isWithin(pixelsOf(value), -0.5, 4);
  return (
    /^(margin(-.*)?|(row-|column-)?gap)$/.test(property) &&
    value.split(/\s+/).every((side) => side === 'auto' || isWithin(pixelsOf(side), 0, 64))
  );
}

function hasReadableColours(declarations: readonly Declaration[]): boolean {
  const [texts = [], grounds = []] = [/^color$/, /^background(-color)?$/].map((name) =>
    declarations.filter(({ property }) => name.test(property)).map(({ value }) => parseColour(value)),
  );
  const [[text], [ground]] = [texts, grounds];
  return (
    texts.length + grounds.length === 2 && !!text && !!ground && lowestContrast(text, [ground]) >= AA_CONTRAST
  );
}

function checkNotice({ part, isInside }: Subject, { declarations }: StyleRule, findings: Findings): void {
  // The other notices have parts in several colours, which follow theme.json.
  const takesColours = part === 'play-money-notice' && !isInside && hasReadableColours(declarations);
  for (const { property, value, line } of declarations) {
    const isAllowed =
      NOTICE_PROPERTIES.test(property) ||
      isReadableSize({ property, value, line }) ||
      (takesColours && /^(color|background(-color)?)$/.test(property));
    if (!isAllowed)
      findings.error(
        THEME_CSS,
        line,
        `${property} could hide "${part}", which players must see. ${NOTICE_ADVICE}`,
      );
  }
}

/** For the footer, which holds the legal notice, and for a selector that could match anything. */
function checkNearNotices(subject: Subject, { declarations }: StyleRule, findings: Findings): void {
  const notices = subject.part
    ? 'the legal and Safer play notices'
    : 'the legal, Safer play and play-money notices';
  for (const { property, value, line } of declarations) {
    if (HIDES.test(`${property}:${value}`))
      findings.error(
        THEME_CSS,
        line,
        `"${property}: ${value}" could hide ${notices}. Select a part that holds none of them.`,
      );
    else if (isPage(subject) && /^(background|color|font|line-height|overflow-x)/.test(property)) continue;
    else if (
      MAY_HIDE.test(property) ||
      /^(margin|letter-spacing|word-spacing).*:.*-\d/.test(`${property}:${value}`) ||
      (property === 'display' && value.includes('('))
    )
      findings.warn(
        THEME_CSS,
        line,
        `${property} can reach ${notices}. Check that they can still be read. Colours set in theme.json always can.`,
      );
  }
}

function checkNearTerms({ declarations }: StyleRule, findings: Findings): void {
  for (const { property, value, line } of declarations.filter((each) =>
    HIDES.test(`${each.property}:${each.value}`),
  ))
    findings.warn(
      THEME_CSS,
      line,
      `"${property}: ${value}" can reach an offer's terms. Select what it is for by its own data-part.`,
    );
}

/** Reports hooks that do not exist, and whatever could keep a notice from players. */
export function checkCssRule(rule: StyleRule, findings: Findings): void {
  const hooks = rule.selectors.flatMap(hooksIn);
  for (const { name, end } of hooks.filter((hook) => !PARTS.some((part) => part === hook.name))) {
    const hint = suggest(name, PARTS) || ' docs/themes.md lists them.';
    findings.warn(
      THEME_CSS,
      end.line,
      `There is no data-part ${quote(name)}, so this styles nothing.${hint}`,
    );
  }
  const namedNotice = hooks.find(({ name }) => isNotice(name))?.name;
  for (const subject of subjectsOf(rule)) {
    const part = subject.part ?? namedNotice;
    const mayBeNotice = !OTHER_ELEMENTS.test(subject.element ?? '');
    if (isNotice(part)) checkNotice({ ...subject, part }, rule, findings);
    else if (mayBeNotice && (!part || part === 'footer')) checkNearNotices(subject, rule, findings);
    else if (mayBeNotice && subject.isInside && HOLDS_TERMS.has(part ?? '')) checkNearTerms(rule, findings);
    if (!part && hooks.length === 0 && !isPage(subject) && !rule.parent)
      findings.warn(
        THEME_CSS,
        rule.selectors[0]?.[0]?.line ?? 1,
        'This selector names no data-part, so an upgrade may change what it matches.',
      );
  }
}
