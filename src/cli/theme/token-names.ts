import type { NeutralToken, RoleColour } from '@/shared/theme/tokens';
import { wordsOf } from './token-files';

/** Words that say where a token is kept, and not what it is for. */
const NOISE = new Set(
  'color colors colour colours semantic sys system md theme themes token tokens global core alias palette primitives default base main root value normal rest mode'.split(
    ' ',
  ),
);

const SYNONYMS: Record<string, string> = {
  bg: 'background',
  backgrounds: 'background',
  fill: 'background',
  fg: 'text',
  foreground: 'text',
  content: 'text',
  btn: 'button',
  buttons: 'button',
  cards: 'card',
  radii: 'radius',
  rounded: 'radius',
  fonts: 'font',
  families: 'family',
  weights: 'weight',
  headings: 'heading',
};

/** A token's name as plain words: `color.bg.Default` is "background". */
export function phraseOf(path: readonly string[]): string {
  const words = path.flatMap(wordsOf).filter((word) => !NOISE.has(word));
  return words
    .map((word) => (Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word] : word))
    .join(' ')
    .replace(/(border|corner) radius/, 'radius');
}

const status = (names: string): string[] => [
  `(status |feedback |state )?(${names})`,
  `text (${names})|(${names}) text`,
  `(${names}) 500`,
  `(${names}) 600`,
];

/** For each key of theme.json, the phrases that design systems use for it, the surest first. */
export const COLOUR_NAMES: Record<NeutralToken | RoleColour, string[]> = {
  brand: [
    'brand|brand primary|primary brand',
    'primary',
    '(brand|primary|brand primary) 500',
    '(brand|primary) 600',
    'background brand',
  ],
  accent: ['(brand )?accent', '(brand )?secondary', '(accent|secondary) 500'],
  header: ['(header|navbar|nav|navigation|app bar)( background)?|background header'],
  headerText: ['(header|navbar|nav|navigation|app bar) text|text header|on header'],
  footer: ['footer( background)?|background footer'],
  footerText: ['footer text|text footer|on footer'],
  button: [
    'button( primary)?( background)?|(button background|background button) primary',
    '(action|cta|interactive)( primary)?( background)?',
  ],
  buttonText: [
    'button( primary)? (text|label)|button text primary|on button',
    '(text )?on (primary|brand)|primary (contrast )?text',
  ],
  link: ['link|text link|link text'],
  success: status('success|positive'),
  warning: status('warning|caution'),
  danger: status('danger|error|negative|critical|destructive'),
  info: status('info|information'),
  canvas: ['(background |surface )?(canvas|page)|(page|body) background', 'background( primary)?'],
  surface: ['(background )?surface|surface primary', 'card( background)?|(background|surface) (card|paper)'],
  raised: [
    '((background|surface) )?raised',
    'surface (variant|secondary|container)|background (subtle|muted|secondary)',
  ],
  line: ['line|border( primary)?|divider', 'outline variant|border (subtle|muted)', 'outline|stroke'],
  text: ['text( primary| body)?', 'on (background|surface)'],
  muted: ['text (muted|secondary|subtle)|muted text', 'on surface variant'],
};

const typeNames = (uses: string, property: string): string[] => [
  `(typography |type )?(font )?(${property} )?(${uses})( font)?( ${property})?`,
  `(typography |type )?(${uses}) (1|h 1|xl|lg|large|md|medium|regular)( font ${property})?`,
];

const HEADINGS = 'heading|display|headline|title|h 1';

export const FONT_NAMES = {
  bodyFont: [...typeNames('body|text|paragraph', 'family'), '(typography )?font( family)?( sans| primary)?'],
  displayFont: typeNames(HEADINGS, 'family'),
};

export const WEIGHT_NAMES = {
  headingWeight: typeNames(HEADINGS, 'weight'),
  buttonWeight: typeNames('button', 'weight'),
};

export const RADIUS_NAMES = {
  controlRadius: [
    'radius (control|button)|(control|button) radius',
    'radius input|input radius',
    'radius( md| medium| m)?',
  ],
  cardRadius: ['radius card|card radius', 'radius (lg|large|l)', 'radius'],
};
