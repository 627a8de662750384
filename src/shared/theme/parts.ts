export const THEME_CSS = 'theme.css';

/** The `data-part` hooks that a brand's theme.css styles. Brands depend on these names, so none may be renamed. */
export const PARTS = {
  header: 'The bar at the top of every page',
  logo: 'The link to the home page, with the logo',
  'top-nav': 'The main menu in the header',
  'side-nav': 'The main menu beside the page, with `"navigation": "side"`',
  'phone-nav': 'The bar at the bottom of a phone',
  'nav-item': 'An entry of any of those menus. The current one has `aria-current`',
  main: 'The page between the header and the footer',
  footer: 'The footer',
  block: 'Any block of a page. `data-block` is its type',
  hero: 'A `hero` block',
  banner: 'A slide of the carousel',
  'page-banner': 'The heading of an inner page',
  section: 'A titled row or grid',
  'section-title': "A section's heading",
  card: 'A card',
  'game-tile': "A game's tile",
  button: 'A button, or a link that looks like one. `data-tone` is `brand`, `accent` or `quiet`',
  chip: 'A filter. The chosen one has `aria-pressed="true"` or `aria-current`',
  badge: 'A label on a card',
  tab: 'A tab. The chosen one has `aria-selected="true"`',
  field: 'A form field, with its label and its message',
  dialog: 'A dialog, or a sheet on a phone',
  'rich-text': "The brand's own HTML",
  'play-money-notice': 'The strip that says that no real money is played for',
  'legal-notice': 'The age limit, the Safer play notice, the licence and the legal links',
  'small-print': 'The terms that go with an offer',
} as const;

export type PartName = keyof typeof PARTS;

/** What a player must always be able to read. theme.css cannot hide these. */
export const NOTICE_PARTS: readonly PartName[] = ['play-money-notice', 'legal-notice', 'small-print'];
