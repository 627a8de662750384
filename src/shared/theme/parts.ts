export const THEME_CSS = 'theme.css';

/** The `data-part` hooks that a brand's theme.css styles, as docs/themes.md describes them. Brands depend on the names. */
export const PARTS = [
  'header',
  'logo',
  'top-nav',
  'side-nav',
  'phone-nav',
  'nav-item',
  'main',
  'footer',
  'block',
  'hero',
  'eyebrow',
  'block-title',
  'block-text',
  'block-picture',
  'block-icon',
  'block-buttons',
  'panel',
  'clock',
  'step',
  'step-marker',
  'question',
  'table',
  'video',
  'caption',
  'banner',
  'page-banner',
  'section',
  'section-title',
  'card',
  'game-tile',
  'button',
  'chip',
  'badge',
  'tab',
  'field',
  'dialog',
  'rich-text',
  'play-money-notice',
  'legal-notice',
  'small-print',
] as const;

export type PartName = (typeof PARTS)[number];

/** What a player must always be able to read. theme.css cannot hide these. */
export const NOTICE_PARTS: readonly PartName[] = ['play-money-notice', 'legal-notice', 'small-print'];
