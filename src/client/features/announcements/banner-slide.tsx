import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { lazyPart } from '@/client/runtime/lazy-part';
import { TargetLink } from '@/client/runtime/target-link';
import { Backdrop } from '@/client/ui/backdrop';
import { Button } from '@/client/ui/button';
import { whenWide } from '@/client/ui/by-width';
import { FinePrint } from '@/client/ui/fine-print';
import { drawnWhenNear, onArt } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { Picture } from '@/client/ui/picture';
import { color, faded, font, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Banner } from '@/shared/features/announcements/endpoints';
import { finishedArtworkOf } from '@/shared/pictures/finished-artwork';

const BannerArtwork = lazyPart('BannerArtwork', () => import('./banner-artwork'));

const PHONE_HEIGHT = 172;

/** A narrower slide, on a phone or in a column, is low and has small words. */
export const WIDE_SLIDE = 600;

const Slide = styled.div.attrs(part('banner'))`
  display: grid;
  flex: 0 0 100%;
  grid-template: 1fr auto / minmax(0, 1fr);
  scroll-snap-align: start;
  > small {
    padding: 8px var(--inset);
    overflow-wrap: anywhere;
  }
`;

const Stage = styled.div`
  ${onArt}
  display: grid;
  align-content: center;
  justify-items: start;
  gap: 4px;
  min-block-size: ${PHONE_HEIGHT}px;
  padding-block: 12px var(--under, 12px);
  padding-inline: var(--inset) 36%;
  /* The scrim keeps the text readable on any picture that a brand supplies. */
  --scrim: to right;
  --scrim-reach: 18%;
  [dir='rtl'] & {
    --scrim: to left;
  }
  &::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    background: linear-gradient(
      var(--scrim),
      ${faded(color.deep, 78)} calc(20% + var(--scrim-reach)),
      ${faded(color.deep, 55)} calc(48% + var(--scrim-reach)),
      transparent calc(72% + var(--scrim-reach))
    );
  }
  h2 {
    font-size: clamp(1.2rem, 1rem + 0.8 * var(--vw), 1.6rem);
    font-weight: ${font.heavyWeight};
    letter-spacing: -0.025em;
    text-wrap: balance;
  }
  [dir='ltr'] & h2 {
    line-height: 1.14;
  }
  p {
    max-inline-size: 44ch;
    font-size: ${text.tiny};
    line-height: 1.35;
  }
  ${Button} {
    max-inline-size: 94%;
    margin-block-start: 4px;
    padding-inline: 14px;
    font-size: ${text.small};
  }
  ${whenWide(
    WIDE_SLIDE,
    css`
      --scrim-reach: 0%;
      gap: 14px;
      min-block-size: var(--stage-height, var(--banner-height, clamp(340px, 32 * var(--vw), 480px)));
      padding-block: 36px var(--under-wide, 60px);
      padding-inline-end: 47%;
      &::before {
        opacity: var(--scrim-strength);
      }
      h2 {
        font-size: clamp(1.65rem, 0.9rem + 3 * var(--vw), 3.5rem);
      }
      p {
        font-size: ${text.lead};
        line-height: inherit;
      }
      ${Button} {
        min-block-size: 52px;
        margin-block-start: 8px;
        padding-inline: 28px;
        font-size: inherit;
      }
    `,
  )}
`;

/** A slide out of sight does not fetch its picture. */
const Scene = styled.div`
  ${drawnWhenNear}
  position: absolute;
  inset: 0;
  z-index: -2;
`;

const Kicker = styled.span`
  font-size: 0.6875rem;
  font-weight: 700;
  letter-spacing: 0.14em;
  text-transform: uppercase;
  ${whenWide(
    WIDE_SLIDE,
    css`
      font-size: ${text.tiny};
    `,
  )}
`;

const Art = styled(Picture)`
  position: absolute;
  inset-block-start: 6px;
  inset-inline-end: -3%;
  z-index: -1;
  inline-size: 39%;
  block-size: calc(100% - 34px);
  object-fit: contain;
  ${whenWide(
    WIDE_SLIDE,
    css`
      inset-block-start: 3%;
      inset-inline-end: 5%;
      inline-size: 40%;
      block-size: 94%;
    `,
  )}
`;

interface Props {
  banner: Banner;
  first: boolean;
  hidden: boolean;
}

function WordsOnPicture({ banner, first, hidden }: Props): ReactNode {
  const t = useWording();
  const { url, artUrl, picture, kicker, title, link } = banner;
  // To fill a phone's slide, a wide photograph is drawn wider than the screen.
  const { width = 1, height = 1 } = picture?.phone ?? picture ?? {};
  const drawn = `${Math.round((PHONE_HEIGHT * width) / height)}px`;
  return (
    <Stage style={{ '--scrim-strength': picture ? 1 : 0.3 }}>
      <Scene>
        <Backdrop src={url} picture={picture} sizes={`(max-width: ${drawn}) ${drawn}, 100vw`} eager={first} />
      </Scene>
      {artUrl && <Art src={artUrl} width={640} height={560} loading={first ? 'eager' : 'lazy'} />}
      {kicker && <Kicker>{kicker}</Kicker>}
      {title && (
        <h2>
          <bdi>{title}</bdi>
        </h2>
      )}
      {banner.text && (
        <p>
          <bdi>{banner.text}</bdi>
        </p>
      )}
      {link && (
        <Button as={TargetLink} to={{ link }} $tone="accent" tabIndex={hidden ? -1 : undefined}>
          {banner.action ?? t('common.explore')}
          <ArrowRight size={18} className="mirrored" />
        </Button>
      )}
    </Stage>
  );
}

export function BannerSlide({ isDue, ...props }: Props & { isDue: boolean }): ReactNode {
  const { banner, hidden } = props;
  const artwork = finishedArtworkOf(banner);
  return (
    // eslint-disable-next-line marquee/browser-floor -- aria-hidden and tabIndex stand in for inert.
    <Slide inert={hidden} aria-hidden={hidden} style={isDue ? { '--far-off': 'visible' } : undefined}>
      {artwork ? <BannerArtwork {...props} picture={artwork} /> : <WordsOnPicture {...props} />}
      {banner.smallPrint && <FinePrint sentences={[banner.smallPrint]} />}
    </Slide>
  );
}
