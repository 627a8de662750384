import { css } from 'styled-components';
import { container } from '@/client/ui/container-query';
import { onArt } from '@/client/ui/layout';
import { color, faded, radius, space } from '@/client/ui/tokens';
import { type ColourToken, colourVariable } from '@/shared/theme/tokens';

const FULL_WIDTH = "[data-width='full'] > * > &";

/** A block's place on the page. What is in it is laid out by its width, since it may stand in a column. */
export const blockBox = css`
  ${container}
  /* A hundredth of the nearest container's width, which an older browser can only estimate. */
  --cqi: min(0.9vw, 3.6px);
  @supports (container-type: inline-size) {
    --cqi: 1cqi;
  }
  margin: ${space.section} ${space.gutter} 0;
  --centring: 0;
  --justify: flex-start;
  &[data-align='center'] {
    --centring: auto;
    --justify: center;
    text-align: center;
  }
  /* Text never touches the screen's edge. */
  ${FULL_WIDTH} {
    margin-inline: ${space.edge};
  }
`;

/** For a picture or a panel, which does run to the edge. `--block-inset` keeps its text in line with the page's. */
export const bleedingBox = css`
  ${blockBox}
  ${FULL_WIDTH} {
    --block-radius: 0;
    --block-inset: max(14px, 6%, (100% - 1264px) / 2);
    margin-inline: 0;
  }
`;

export const stack = css`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
`;

/** Corners are square where the block runs to the screen's edge. */
export const OUTER_RADIUS = `var(--block-radius, ${radius.card})`;

/** Never larger than the heading of the section that the item is in. */
export const ITEM_TITLE_SIZE = 'min(1.2rem, var(--section-head-size, 1.2rem))';

const TEXT_TOKENS: readonly ColourToken[] = ['text', 'muted', 'brandText'];

/** A dark ground in either mode, on which headings, texts and buttons are light. */
export const darkGround = css`
  ${onArt}
  ${TEXT_TOKENS.map(colourVariable).map(
    (name) => `${name}: ${color.onDeep}; ${name}-rgb: var(${colourVariable('onDeep')}-rgb);`,
  )}
  ${colourVariable('button')}: var(--dark-button);
  ${colourVariable('buttonHover')}: var(--dark-button-hover);
  ${colourVariable('onButton')}: var(--dark-on-button);
`;

/** A tinted tile behind an icon. */
export const iconTile = css`
  display: grid;
  flex: none;
  place-items: center;
  inline-size: 48px;
  block-size: 48px;
  margin-inline: var(--centring, 0);
  border-radius: min(${radius.card}, 24px);
  background: ${faded(color.brandText, 13)};
  color: ${color.brandText};
`;

/** As `aspect-ratio` takes it. */
export function cssRatio(ratio: string): string {
  return ratio.replace(':', ' / ');
}
