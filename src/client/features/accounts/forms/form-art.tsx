import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useRuntime } from '@/client/runtime/runtime';
import { callQuery } from '@/client/runtime/use-api';
import { Artwork } from '@/client/ui/artwork';
import { Backdrop } from '@/client/ui/backdrop';
import { FinePrint } from '@/client/ui/fine-print';
import { onArt } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, faded, font, from, screenHeight, text } from '@/client/ui/tokens';
import { finishedArtworkOf } from '@/shared/pictures/finished-artwork';

const Panel = styled.div`
  ${onArt}
  display: grid;
  align-content: center;
  gap: 6px;
  min-block-size: 84px;
  padding-block: 10px;
  padding-inline: 20px 116px;
  /* The scrim keeps the text readable on any picture that a brand supplies. */
  &::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    background: linear-gradient(to top, ${faded(color.deep, 80)} 15%, ${faded(color.deep, 30)} 70%);
  }
  strong {
    font: ${font.headingWeight} ${text.body} / 1.35 ${font.display};
    text-wrap: balance;
  }
  p {
    display: none;
  }
  ${from.desktop} {
    align-content: end;
    min-block-size: 460px;
    padding: 32px;
    strong {
      font-size: 1.6rem;
    }
    p {
      display: block;
    }
  }
`;

const Column = styled.div`
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  > small {
    padding: 8px 20px;
    background: ${color.raised};
  }
`;

/** On a phone the form needs the room, so tall artwork is made smaller. */
const Mount = styled.div`
  display: grid;
  align-content: center;
  img {
    max-block-size: ${screenHeight(24)};
    ${from.desktop} {
      max-block-size: ${screenHeight(80)};
    }
  }
`;

const Art = styled(Picture)`
  position: absolute;
  inset-block-start: 50%;
  inset-inline-end: 4px;
  z-index: -1;
  inline-size: 108px;
  transform: translateY(-50%);
  ${from.desktop} {
    inset-block-start: 40%;
    inset-inline-end: 20px;
    inline-size: 320px;
  }
`;

/** The brand's banner for a form. The form never waits for it, and works without it. */
export function FormArt({ group }: { group: 'w_login' | 'w_register' | 'w_forget' }): ReactNode {
  const { api } = useRuntime();
  const { data } = useQuery(callQuery(api, 'announcements', { types: 'B,PL' }));
  const banner = data?.banners.find(({ groupName }) => groupName === group);
  if (!banner) return <Panel />;
  const { url, artUrl, picture, title, smallPrint } = banner;
  const artwork = finishedArtworkOf(banner);
  return (
    <Column>
      {artwork ? (
        <Mount style={{ background: artwork.colour }}>
          <Artwork picture={artwork} sizes="(min-width: 1024px) 360px, 100vw" priority />
        </Mount>
      ) : (
        <Panel>
          <Backdrop src={url} picture={picture} sizes="(min-width: 1024px) 960px, 100vw" eager />
          {artUrl && <Art src={artUrl} loading="eager" />}
          {title && <strong>{title}</strong>}
          {banner.text && <p>{banner.text}</p>}
        </Panel>
      )}
      {smallPrint && <FinePrint sentences={[smallPrint]} />}
    </Column>
  );
}
