import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Backdrop } from './backdrop';
import { Badge } from './button';
import { drawnWhenNear, onArt } from './layout';
import { Picture } from './picture';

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

interface Props {
  picture: { url: string; artUrl?: string };
  badge?: string | false;
}

/** The picture at the head of a card. `--art-radius` and `--art-ratio` shape it. */
export function ArtHeader({ picture: { url, artUrl }, badge }: Props): ReactNode {
  return (
    <Frame>
      <Scene>
        <Backdrop src={url} />
        {artUrl && <Cluster src={artUrl} width={640} height={560} />}
      </Scene>
      {badge && <Badge>{badge}</Badge>}
    </Frame>
  );
}
