import type { RoleColour } from '@/shared/theme/theme-choices';
import type { NeutralToken } from '@/shared/theme/tokens';
import { wordsOf } from './token-sets';

/** Words that say where a token is kept, and not what it is for. */
const NOISE = new Set(
  'color colors colour colours semantic sys system md theme themes token tokens global core alias palette primitives default base main root value normal rest mode scheme schemes'.split(
    ' ',
  ),
);

const SYNONYMS: Record<string, string> = {
  bg: 'background',
  backgrounds: 'background',
  surfaces: 'surface',
  borders: 'border',
  texts: 'text',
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
    .replace(/(border|corner) radius/, 'radius')
    .replace(/^(text|surface|background|border) (?:\1 (.+)|(?!on )(.+) \1)$/, '$1 $2$3');
}

const status = (names: string): string[] => [
  `(status |feedback |state )?(${names})`,
  `text (${names})|(${names}) text`,
  `(${names}) 500`,
  `(${names}) 600`,
];

const BUTTON = [
  'button( primary)?( background| surface)?|(button (background|surface)|background button) primary',
  '(action|cta|interactive)( primary)?( background)?',
];

/** For each key of theme.json, the phrases that design systems use for it, the surest first. */
export const COLOUR_NAMES: Record<NeutralToken | RoleColour, string[]> = {
  brand: [
    'brand|brand primary|primary brand',
    'primary',
    '(brand|primary|brand primary) 500',
    '(brand|primary) 600',
    '(background|surface) brand( primary| bold| solid| strong)?',
    // A design that names no brand colour shows it on its main button.
    ...BUTTON,
  ],
  accent: [
    '(brand )?accent',
    '(brand )?secondary',
    '(accent|secondary) 500',
    '(background|surface) accent( bold| solid| strong)?',
  ],
  header: ['(header|navbar|nav|navigation|app bar)( background)?|background header'],
  headerText: ['(header|navbar|nav|navigation|app bar) text|text header|on header'],
  footer: ['footer( background)?|background footer'],
  footerText: ['footer text|text footer|on footer'],
  button: BUTTON,
  buttonText: [
    'button( primary)? (text|label)|button text primary|on button',
    '(text (brand )?)?on (primary|brand)|primary (contrast )?text',
  ],
  link: ['link|text link|link text'],
  success: status('success|positive'),
  warning: status('warning|caution'),
  danger: status('danger|error|negative|critical|destructive'),
  info: status('info|information'),
  canvas: [
    '(background )?(neutral )?(surface )?(canvas|page|screen)|(page|body|screen|app) background',
    'background( neutral)?( primary)?',
    'surface( neutral)?( primary)?',
  ],
  surface: [
    '(background )?(neutral )?surface|surface primary',
    'card( background)?|(background|surface) (card|paper)',
    '(background )?(neutral )?(surface )?elevated',
  ],
  raised: [
    '((background|surface) )?raised',
    'surface (variant|secondary|container)|background( neutral)? (subtle|muted|secondary)',
  ],
  line: [
    'line|border( neutral)?( primary)?|(surface )?divider',
    'outline variant|border (subtle|muted)|surface border',
    'outline|stroke',
  ],
  text: ['text( neutral)?( primary| body)?', 'on (background|surface)'],
  muted: ['text( neutral)? muted|muted text', 'text( neutral)? (secondary|subtle)', 'on surface variant'],
};

const typeNames = (uses: string, property: string): string[] => [
  `(typography |type )?(font )?(${property} )?(${uses})( font)?( ${property})?`,
  // Where a heading has a bold style and a regular one, a site's titles take the bold.
  ...['( 1| h 1)? (semi ?)?bold', ' (1|h 1|xl|lg|large|md|medium|regular)( regular)?'].map(
    (style) => `(typography |type )?((font )?${property} )?(${uses})${style}( font ${property})?`,
  ),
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
