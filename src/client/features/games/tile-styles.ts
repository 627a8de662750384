import { createGlobalStyle, css } from 'styled-components';
import { drawnWhenNear, liftOnHover, oneLine } from '@/client/ui/layout';
import { color, faded, font, radius, shadow, text } from '@/client/ui/tokens';
import type { SiteInfo } from '@/shared/api/site-info';

export type Look = SiteInfo['look'];

const OWN_COLOURS = ['surface', 'raised', 'brandSoft', 'text', 'muted'] as const;

/** Keeps the page's colours within reach on a block's background, which has others. */
export const PageColours = createGlobalStyle`
  :root { ${OWN_COLOURS.map((token) => `--page-${token}: ${color[token]};`)} }
`;

/** For a tile's own surfaces and what stands on them, which are the same on any background. */
function own(token: (typeof OWN_COLOURS)[number]): string {
  return `var(--page-${token}, ${color[token]})`;
}

function ofWidth(percent: number): string {
  return `calc(${percent} * var(--cqi))`;
}

const STYLES: Record<Look['cardStyle'], ReturnType<typeof css>> = {
  poster: css`
    ${liftOnHover}
    overflow: hidden;
    background: ${color.deep};
    color: ${color.onDeep};
    text-align: center;
    > span {
      position: absolute;
      inset: auto 0 0;
      block-size: auto;
      padding: ${ofWidth(14)} ${ofWidth(5)} ${ofWidth(6)};
      background: linear-gradient(transparent, ${faded(color.deep, 70)});
    }
    b {
      font-size: clamp(0.75rem, ${ofWidth(10.5)}, 1.2rem);
      font-weight: 800;
      text-transform: uppercase;
    }
    small {
      opacity: 0.85;
    }
  `,
  card: css`
    ${liftOnHover}
    padding: 5px;
    background: ${own('surface')};
    color: ${own('text')};
    box-shadow: ${shadow.card};
    i {
      aspect-ratio: 1;
      border-radius: calc(${radius.card} - 5px);
    }
    > span {
      padding: 8px 6px 6px;
    }
    small {
      color: ${own('muted')};
    }
  `,
  framed: css`
    text-align: center;
    i {
      aspect-ratio: 20 / 21;
      padding: 3px;
      border: 1px solid ${color.accent};
      border-radius: 50% 50% ${radius.card} ${radius.card} / 47.6% 47.6% ${radius.card} ${radius.card};
      transition: filter 0.2s;
    }
    &:hover img {
      filter: brightness(1.15);
    }
    > span {
      padding-block-start: 8px;
    }
    small {
      color: ${color.muted};
    }
  `,
  flat: css`
    overflow: hidden;
    background: ${own('surface')};
    color: ${own('text')};
    box-shadow: 0 0 0 1px ${color.line};
    i {
      aspect-ratio: 5 / 4;
    }
    > span {
      --name: clamp(0.75rem, ${ofWidth(9)}, 0.875rem);
      gap: 0;
      block-size: 2.9rem;
      padding: 6px clamp(5px, ${ofWidth(4)}, 8px);
    }
    b {
      ${oneLine}
      display: block;
      font: 700 var(--name) / 1.3 ${font.body};
    }
    em {
      inset-block-start: 0;
      inset-inline-start: 0;
      border-radius: 0;
      text-transform: uppercase;
    }
    small {
      color: ${own('muted')};
    }
    &:hover {
      box-shadow: 0 0 0 2px ${color.brandText};
    }
  `,
  plate: css`
    i {
      aspect-ratio: 1;
      padding: ${ofWidth(14)};
      border-radius: ${radius.card};
      background: ${own('raised')};
      transition: background 0.2s;
    }
    /* A vendor's thumbnail has words in its corners. */
    img[src*='/art/'] {
      border-radius: 50%;
    }
    > span {
      --name: clamp(0.95rem, ${ofWidth(10.5)}, 1.25rem);
      padding-block-start: 10px;
    }
    em {
      border-radius: ${radius.control};
      background: ${own('surface')};
      color: ${own('text')};
      font-weight: 600;
    }
    small {
      color: ${color.muted};
    }
    &:hover i {
      background: ${own('brandSoft')};
    }
  `,
};

/** A vendor's thumbnail has the game's name in it, so nothing crops or covers it. A poster's name moves below. */
function styleOf({ cardStyle, tileRatio }: Look): ReturnType<typeof css> {
  if (!tileRatio) return STYLES[cardStyle];
  return css`
    ${STYLES[cardStyle === 'poster' ? 'card' : cardStyle]}
    i {
      aspect-ratio: ${tileRatio};
      padding: 0;
      ${cardStyle === 'framed' && `border-radius: ${radius.card};`}
    }
    img {
      border-radius: inherit;
    }
  `;
}

export const tile = css<{ $look: Look }>`
  position: relative;
  display: flex;
  flex-direction: column;
  inline-size: 100%;
  block-size: 100%;
  border-radius: ${radius.card};
  /* A name has a direction of its own, but lines up with the page. */
  text-align: var(--start, left);
  [dir='rtl'] & {
    --start: right;
  }
  /* A hundredth of the tile's width, which an older browser can only estimate. */
  --cqi: clamp(1px, 0.14vw, 1.8px);
  @supports (container-type: inline-size) {
    container-type: inline-size;
    --cqi: 1cqi;
  }
  i {
    inline-size: 100%;
    aspect-ratio: 3 / 4;
    contain: size;
    ${drawnWhenNear}
  }
  img {
    inline-size: 100%;
    block-size: 100%;
    border-radius: inherit;
    background: ${own('raised')};
    object-fit: cover;
    object-position: 50% 22%;
  }
  > span {
    --name: clamp(0.82rem, ${ofWidth(9.5)}, 1.1rem);
    display: grid;
    align-content: start;
    gap: 2px;
    inline-size: 100%;
    /* Room for two lines whatever the name, since the endless grid needs its rows to be of one height. */
    block-size: calc(var(--name) * 2.4 + 2.1rem);
  }
  b {
    display: -webkit-box;
    overflow: hidden;
    font: ${font.headingWeight} var(--name) / 1.2 ${font.display};
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  em {
    position: absolute;
    inset-block-start: 8px;
    inset-inline-start: 8px;
    max-inline-size: calc(100% - 16px);
    padding: 1px 7px;
    border-radius: ${radius.pill};
    background: ${color.accent};
    color: ${color.onAccent};
    font: 700 0.6875rem / 1.5 ${font.body};
    ${oneLine}
  }
  small {
    ${oneLine}
    font-size: clamp(0.6875rem, ${ofWidth(7)}, ${text.tiny});
  }
  ${({ $look }) => styleOf($look)}
`;
