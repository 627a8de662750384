import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { Artwork } from '@/client/ui/artwork';
import { OUTSIDE_COLUMNS, whenNarrow, whenWide } from '@/client/ui/by-width';
import { part } from '@/client/ui/part';
import { color, faded, radius, space } from '@/client/ui/tokens';
import { Buttons } from './buttons';
import { Cropped } from './cropped';
import { Heading } from './heading';
import { SmallPrint } from './small-print';
import { bleedingBox, darkGround, OUTER_RADIUS, stack } from './styles';

/** Strong enough that white text reaches AA over a white photograph. */
const SCRIM = faded(color.deep, 66);

const HEIGHTS = { small: 0.6, medium: 1, large: 1.35 };

const Box = styled.section`
  ${bleedingBox}
  --inset: var(--block-inset, clamp(20px, 5%, 64px));
  --corners: ${OUTER_RADIUS};
  &[data-bleeds='true']${OUTSIDE_COLUMNS} {
    --in-place-of-margin: clamp(28px, 4vw, 56px);
    --block-inset: ${space.gutter};
    --block-radius: 0;
    margin: 0;
  }
`;

const Words = styled.div`
  ${stack}
  --title-size: clamp(2.1rem, 10.4 * var(--cqi), 4.25rem);
  --text-size: clamp(1rem, 0.85rem + 0.95 * var(--cqi), 1.25rem);
  --heading-gap: clamp(10px, 1.2vw, 16px);
  --button-height: 52px;
  gap: clamp(16px, 1.8vw, 24px);
  inline-size: 100%;
  margin-inline: var(--centring);
  [dir='ltr'] & :is(h1, h2) {
    line-height: 1.12;
  }
`;

/** The scrim belongs to the words, so it is behind them however long they are. */
const Overlay = styled.div`
  ${darkGround}
  display: flex;
  align-items: flex-end;
  min-block-size: calc(var(--height) * 440px);
  --above-words: calc(var(--height) * 200px);
  padding: var(--above-words) var(--inset) 28px;
  border-radius: var(--corners);
  &[data-has-phone-picture='true'] {
    --above-words: calc(var(--height) * 300px);
  }
  > div:first-child {
    position: absolute;
    inset: 0;
    z-index: -2;
  }
  /* A wide picture would be blown up to cover long words, so it keeps to the top and fades out behind them. */
  ${whenNarrow(
    760,
    css`
      &[data-has-phone-picture='false'] > div:first-child {
        max-block-size: calc(var(--above-words) + 210px);
        &::after {
          content: '';
          position: absolute;
          inset: 50% 0 -1px;
          background: linear-gradient(transparent, ${color.deep} 96%);
        }
      }
    `,
  )}
  ${Words} {
    position: relative;
    &::before {
      content: '';
      position: absolute;
      inset: -130px -100vw -100vh;
      z-index: -1;
      background: linear-gradient(
        transparent,
        ${faded(color.deep, 14)} 35px,
        ${faded(color.deep, 52)} 95px,
        ${SCRIM} 130px
      );
    }
  }
  ${whenWide(
    760,
    css`
      --outwards: to right;
      align-items: center;
      min-block-size: calc(var(--height) * clamp(400px, 37vw, 560px));
      padding: 56px max(var(--inset), 4%);
      [dir='rtl'] &:not([data-side='end']),
      [dir='ltr'] &[data-side='end'] {
        --outwards: to left;
      }
      ${Words} {
        max-inline-size: min(37rem, 62%);
        &::before {
          inset-block: -100vh;
          inset-inline: -100vw -440px;
          background: linear-gradient(
            var(--outwards),
            ${SCRIM} calc(100% - 440px),
            ${faded(color.deep, 52)} calc(100% - 320px),
            ${faded(color.deep, 14)} calc(100% - 130px),
            transparent
          );
        }
      }
      &[data-side='end'] {
        justify-content: flex-end;
        ${Words}::before {
          inset-inline: -440px -100vw;
        }
      }
      &[data-side='center'] ${Words} {
        max-inline-size: 46rem;
        &::before {
          inset-inline: -100vw;
          background: ${SCRIM};
        }
      }
    `,
  )}
`;

/** For a hero whose text is not on a picture. Text alone gets a tint, unless the block's style gives a background. */
const Band = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 28px clamp(28px, 5%, 72px);
  padding: calc(var(--height) * 16px) var(--block-inset, 0);
  padding-block-start: calc(var(--height) * var(--in-place-of-margin, 16px));
  &[data-tinted='true'] {
    padding: calc(var(--height) * clamp(32px, 5vw, 72px)) var(--inset);
    border-radius: var(--corners);
    background: ${color.raised};
  }
  &[data-side='end'] {
    flex-direction: row-reverse;
  }
  > * {
    flex: 1 1 21rem;
    min-inline-size: 0;
  }
  > ${Words}:only-child {
    max-inline-size: 50rem;
    padding-block: calc(var(--height) * clamp(8px, 2vw, 28px));
  }
  > [data-part='block-picture'] {
    border-radius: ${radius.card};
  }
`;

const Stacked = styled.div`
  ${stack}
  gap: clamp(16px, 2vw, 28px);
  > [data-part='block-picture'] {
    border-radius: var(--corners);
  }
  ${Words} {
    --title-size: clamp(2rem, 1rem + 4 * var(--cqi), 3.75rem);
    &:empty {
      display: none;
    }
    padding-inline: var(--block-inset, 0);
  }
`;

export function HeroBlock({ block, isFirst }: BlockProps<'hero'>): ReactNode {
  const { picture, align, style, height = 'medium' } = block;
  const layout = picture ? (block.layout ?? (block.title || block.text ? 'overlay' : 'stacked')) : 'text';
  const words = (
    <Words>
      <Heading of={block} as={isFirst ? 'h1' : 'h2'} />
      <Buttons buttons={block.buttons} />
      <SmallPrint>{block.smallPrint}</SmallPrint>
    </Words>
  );
  const bleeds = isFirst && !style?.background && !style?.width;
  return (
    <Box
      {...part('hero')}
      data-layout={layout}
      data-align={align}
      data-bleeds={bleeds}
      style={{ '--height': HEIGHTS[height] }}
    >
      {picture && layout === 'overlay' && (
        <Overlay data-side={align} data-has-phone-picture={Boolean(picture.phone)}>
          <div {...part('block-picture')}>
            <Artwork picture={picture} priority={isFirst} fill />
          </div>
          {words}
        </Overlay>
      )}
      {picture && layout === 'stacked' && (
        <Stacked>
          <Cropped picture={picture} priority={isFirst} />
          {words}
        </Stacked>
      )}
      {(layout === 'split' || layout === 'text') && (
        <Band data-side={align} data-tinted={!picture && !style?.background}>
          {words}
          {picture && <Cropped picture={picture} priority={isFirst} sizes="(min-width: 760px) 45vw, 100vw" />}
        </Band>
      )}
    </Box>
  );
}
