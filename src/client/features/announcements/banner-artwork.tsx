import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { Artwork } from '@/client/ui/artwork';
import { drawnWhenNear } from '@/client/ui/layout';
import { color, from } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Banner } from '@/shared/features/announcements/endpoints';
import type { PictureFile, ShownPicture } from '@/shared/pictures/shown-picture';

/** Beside a taller slide, its own colour fills the room around it. */
const Mount = styled.div`
  display: grid;
  align-content: center;
  /* Unclipped, the next slides would count as near the screen and fetch their pictures. */
  overflow: hidden;
  background: ${color.deep};
  outline-offset: -4px;
`;

/** Keeps the picture's room, so that a slide out of sight need not fetch it. */
const Room = styled.div`
  ${drawnWhenNear}
  inline-size: 100%;
  aspect-ratio: var(--phone-ratio);
  ${from.tablet} {
    aspect-ratio: var(--ratio);
  }
`;

const ratioOf = ({ width, height }: PictureFile): string => (width ? `${width} / ${height}` : 'auto');

interface Props {
  banner: Banner;
  picture: ShownPicture;
  first: boolean;
  hidden: boolean;
}

/** A banner that a designer has finished. Nothing is drawn over it, and all of it is the link. */
export function BannerArtwork({ banner: { link, action }, picture, first, hidden }: Props): ReactNode {
  const t = useWording();
  const style = { background: picture.colour };
  const artwork = (
    <Room style={{ '--ratio': ratioOf(picture), '--phone-ratio': ratioOf(picture.phone ?? picture) }}>
      <Artwork picture={picture} priority={first} />
    </Room>
  );
  if (!link) return <Mount style={style}>{artwork}</Mount>;
  return (
    <Mount
      as={TargetLink}
      to={{ link }}
      style={style}
      tabIndex={hidden ? -1 : undefined}
      aria-label={[picture.alt, action].filter(Boolean).join(' ') || t('common.explore')}
    >
      {artwork}
    </Mount>
  );
}
