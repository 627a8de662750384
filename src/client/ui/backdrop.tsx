import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { ShownPicture } from '@/shared/pictures/shown-picture';
import { Artwork } from './artwork';
import { Picture } from './picture';

const behind = css`
  position: absolute;
  inset: 0;
  z-index: -2;
  object-position: 62% 50%;
`;

const Scenery = styled(Picture)`
  ${behind}
  inline-size: 100%;
  block-size: 100%;
  object-fit: cover;
`;

const Photograph = styled(Artwork)`
  ${behind}
`;

interface Props {
  src: string;
  /** The brand's own, which takes the place of `src`. */
  picture?: ShownPicture;
  sizes?: string;
  eager?: boolean;
}

/** Fills an `onArt` box. Generated backdrops are calm where text starts, so they mirror with it; a photograph does not. */
export function Backdrop({ src, picture, sizes, eager }: Props): ReactNode {
  if (picture) return <Photograph picture={picture} sizes={sizes} priority={eager} fill />;
  return (
    <Scenery src={src} className="mirrored" {...(eager && { loading: 'eager', fetchPriority: 'high' })} />
  );
}
