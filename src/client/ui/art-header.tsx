import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PictureUrls } from '@/shared/api/parts';
import { Artwork } from './artwork';
import { Backdrop } from './backdrop';
import { Badge } from './button';
import { drawnWhenNear, onArt } from './layout';
import { Picture } from './picture';
import { screenHeight } from './tokens';

const Frame = styled.span`
  ${onArt}
  display: grid;
  align-items: start;
  inline-size: 100%;
  aspect-ratio: var(--art-ratio, 2.1);
  padding: 14px;
  border-radius: var(--art-radius, 0);
`;

const Scene = styled.span`
  ${drawnWhenNear}
  position: absolute;
  inset: 0;
  z-index: -1;
`;

const Cluster = styled(Picture)`
  position: absolute;
  inset-block: 0;
  inset-inline-end: 6%;
  z-index: -1;
  inline-size: auto;
  block-size: 100%;
`;

const Whole = styled.span`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  justify-items: start;
  inline-size: 100%;
  img {
    max-block-size: ${screenHeight(70)};
    border-radius: var(--art-radius, 0);
  }
  ${Badge} {
    margin: 14px var(--art-inset, 18px) 0;
  }
`;

/** A card in a grid, or a dialog. */
const SIZES = '(min-width: 640px) 520px, calc(100vw - 32px)';

interface Props {
  picture: PictureUrls;
  badge?: string | false;
}

/**
 * The picture at the head of a card. `--art-radius` and `--art-ratio` shape it. The brand's own picture is shown whole
 * and uncovered, unless it has a focus to be cropped around or art to lie under.
 */
export function ArtHeader({ picture: { url, artUrl, picture }, badge }: Props): ReactNode {
  if (picture && !picture.focus && !artUrl)
    return (
      <Whole>
        <Artwork picture={picture} sizes={SIZES} />
        {badge && <Badge>{badge}</Badge>}
      </Whole>
    );
  return (
    <Frame>
      <Scene>
        <Backdrop src={url} picture={picture} sizes={SIZES} />
        {artUrl && <Cluster src={artUrl} width={640} height={560} />}
      </Scene>
      {badge && <Badge>{badge}</Badge>}
    </Frame>
  );
}
