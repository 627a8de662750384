import { type ReactNode, useRef, useState } from 'react';
import { css, styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { useApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { whenWide } from '@/client/ui/by-width';
import { container } from '@/client/ui/container-query';
import { onArt, sidewaysScroll } from '@/client/ui/layout';
import { PauseButton } from '@/client/ui/pause-button';
import { color, radius, space, TOUCH_TARGET } from '@/client/ui/tokens';
import { useRotation } from '@/client/ui/use-rotation';
import { useWording } from '@/client/ui/use-wording';
import type { Banner } from '@/shared/features/announcements/endpoints';
import { finishedArtworkOf } from '@/shared/pictures/finished-artwork';
import { BannerSlide, WIDE_SLIDE } from './banner-slide';
import { SnugAfter } from './snug-after';

const SLIDE_MS = 7000;

/** On a phone, more dots than this get a line of their own under the button. */
const DOTS_BESIDE_BUTTON = 3;

/** The controls get a row of their own, so that they cover neither artwork nor small print. */
const controlsBelow = css`
  /* A rounder corner would cut into artwork. */
  --corner: min(${radius.card}, 12px);
  --focus: ${color.brandText};
  --under-wide: 36px;
  background: none;
  color: ${color.text};
  > :first-child {
    border-radius: inherit;
    background: ${color.surface};
  }
`;

const Frame = styled.section<{ $wide?: boolean; $controlsBelow: boolean }>`
  ${onArt}
  ${container}
  /* Sizes follow the window, or the banner's own width where that is much less, as in a column. */
  --vw: 1vw;
  @supports (container-type: inline-size) {
    --vw: min(1vw, 1.2cqi);
  }
  --inset: max(14px, ${space.gutter});
  ${({ $controlsBelow }) => $controlsBelow && controlsBelow}
  ${({ $wide }) =>
    !$wide &&
    css`
      --inset: clamp(14px, 5 * var(--vw) - 4px, 72px);
      margin: clamp(8px, 2vw, 24px) ${space.gutter} 0;
      border-radius: var(--corner, calc(${radius.card} * 1.3));
    `}
  /* Level with the blocks beside it. */
  [data-block='columns'] & {
    margin-block-start: ${space.section};
  }
`;

const Track = styled.div`
  ${sidewaysScroll}
  display: flex;
  scroll-behavior: smooth;
  scroll-snap-type: x mandatory;
  outline-offset: -4px;
`;

const Controls = styled.div`
  position: absolute;
  inset-block-end: clamp(0px, var(--vw), 14px);
  inset-inline: calc(var(--inset) - 4px) 2px;
  display: flex;
  justify-content: flex-end;
  pointer-events: none;
  > * {
    pointer-events: auto;
  }
  ${whenWide(
    WIDE_SLIDE,
    css`
      justify-content: flex-start;
    `,
  )}
`;

const Dot = styled.button`
  flex: 0 1 clamp(24px, 5.4 * var(--vw), 34px);
  block-size: ${TOUCH_TARGET};
  padding-inline: 4px;
  outline-offset: -6px;
  &::before {
    content: '';
    display: block;
    block-size: 4px;
    border-radius: ${radius.pill};
    background: currentColor;
    opacity: 0.45;
  }
  &[aria-current='true']::before {
    opacity: 1;
  }
`;

function Carousel({ banners, wide }: { banners: Banner[]; wide?: boolean }): ReactNode {
  const t = useWording();
  const track = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const show = (index: number): void => {
    const element = track.current;
    element?.scrollTo({ left: index * element.clientWidth * (element.closest('[dir=rtl]') ? -1 : 1) });
  };
  const rotation = useRotation(shown, SLIDE_MS, () => show((shown + 1) % banners.length));
  const hasArtwork = banners.some(finishedArtworkOf);
  const isBelow = hasArtwork || banners.some(({ smallPrint }) => smallPrint);
  return (
    <Frame
      $wide={wide}
      $controlsBelow={isBelow}
      style={{
        // Artwork cannot stretch, so the other slides take its height.
        '--stage-height': hasArtwork ? 0 : undefined,
        '--under': !isBelow && banners.length > DOTS_BESIDE_BUTTON ? TOUCH_TARGET : undefined,
      }}
      aria-label={t('banners.label')}
      {...rotation.holdProps}
    >
      <Track
        ref={track}
        tabIndex={banners[shown]?.link ? undefined : 0}
        onScroll={({ currentTarget }) =>
          setShown(Math.round(Math.abs(currentTarget.scrollLeft) / currentTarget.clientWidth))
        }
      >
        {banners.map((banner, index) => (
          <BannerSlide
            key={index}
            banner={banner}
            first={index === 0}
            hidden={index !== shown}
            isDue={index <= (shown && shown + 1)}
          />
        ))}
      </Track>
      {banners.length > 1 && (
        <Controls style={isBelow ? { position: 'static', justifyContent: 'center' } : undefined}>
          {banners.map(({ title, picture }, index) => (
            <Dot
              key={index}
              aria-label={title || picture?.alt || `${t('banners.label')} ${index + 1}`}
              aria-current={index === shown}
              onClick={() => show(index)}
            />
          ))}
          <PauseButton rotation={rotation} />
        </Controls>
      )}
      <SnugAfter />
    </Frame>
  );
}

export function BannerCarousel({ block, landing }: BlockProps<'banners'>): ReactNode {
  const { canReach } = useGates();
  // A banner for a page that this brand does not have would advertise something that is not there.
  const all = useApi('announcements', { types: 'B,PL' }).banners.filter(
    ({ link }) => !link || canReach({ link }),
  );
  const group =
    landing === 'lottoLanding' && all.some(({ groupName }) => groupName === 'w_lotto') ? 'w_lotto' : 'w_home';
  const banners = all.filter(({ groupName }) => groupName === group);
  return banners.length > 0 && <Carousel banners={banners} wide={block.wide} />;
}
