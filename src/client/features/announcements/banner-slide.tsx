import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Banner } from '../../../shared/api/content';
import { TargetLink } from '../../runtime/target-link';
import { Backdrop } from '../../ui/backdrop';
import { Button } from '../../ui/button';
import { onArt } from '../../ui/layout';
import { Picture } from '../../ui/picture';
import { color, faded, from, text } from '../../ui/tokens';
import { useWording } from '../../ui/use-wording';

const Slide = styled.div`
  ${onArt}
  display: grid;
  flex: 0 0 100%;
  align-content: end;
  justify-items: start;
  gap: 8px;
  min-block-size: 400px;
  padding: 176px var(--inset) 48px;
  scroll-snap-align: start;
  /* The scrim keeps the text readable on any picture that a brand supplies. */
  --scrim: to top;
  &::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    background: linear-gradient(
      var(--scrim),
      ${faded(color.deep, 78)} 20%,
      ${faded(color.deep, 55)} 48%,
      transparent 72%
    );
  }
  h2 {
    font-size: ${text.hero};
    font-weight: 800;
    letter-spacing: -0.025em;
    text-wrap: balance;
  }
  [dir='ltr'] & h2 {
    line-height: 1.14;
  }
  p {
    max-inline-size: 44ch;
    font-size: ${text.small};
  }
  ${Button} {
    margin-block-start: 8px;
  }
  ${from.tablet} {
    --scrim: to right;
    align-content: center;
    gap: 14px;
    min-block-size: clamp(340px, 32vw, 480px);
    padding-block: 36px 60px;
    padding-inline-end: 47%;
    [dir='rtl'] & {
      --scrim: to left;
    }
    &::before {
      opacity: var(--scrim-strength);
    }
    p {
      font-size: ${text.lead};
    }
    ${Button} {
      min-block-size: 52px;
      padding-inline: 28px;
    }
  }
`;

const Kicker = styled.span`
  font-size: ${text.tiny};
  font-weight: 700;
  letter-spacing: 0.14em;
  text-transform: uppercase;
`;

const Art = styled(Picture)`
  position: absolute;
  inset-block-start: 4px;
  inset-inline-end: 4px;
  z-index: -1;
  inline-size: auto;
  block-size: 205px;
  ${from.tablet} {
    inset-block-start: 3%;
    inset-inline-end: 5%;
    inline-size: 40%;
    block-size: 94%;
    object-fit: contain;
  }
`;

export function BannerSlide({
  banner,
  first,
  hidden,
}: {
  banner: Banner;
  first: boolean;
  hidden: boolean;
}): ReactNode {
  const t = useWording();
  const { url, artUrl, kicker, title, link } = banner;
  return (
    // eslint-disable-next-line marquee/browser-floor -- aria-hidden and tabIndex stand in for inert.
    <Slide
      inert={hidden}
      aria-hidden={hidden}
      style={{ '--scrim-strength': url.startsWith('/art/') ? 0.3 : 1 }}
    >
      <Backdrop src={url} eager={first} />
      {artUrl && <Art src={artUrl} width={640} height={560} loading={first ? 'eager' : 'lazy'} />}
      {kicker && <Kicker>{kicker}</Kicker>}
      <h2>
        <bdi>{title}</bdi>
      </h2>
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
    </Slide>
  );
}
