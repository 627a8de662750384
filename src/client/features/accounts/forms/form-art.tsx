import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useRuntime } from '@/client/runtime/runtime';
import { callQuery } from '@/client/runtime/use-api';
import { Backdrop } from '@/client/ui/backdrop';
import { onArt } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, faded, font, from, text } from '@/client/ui/tokens';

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
  return (
    <Panel>
      {banner && (
        <>
          <Backdrop src={banner.url} eager />
          {banner.artUrl && <Art src={banner.artUrl} loading="eager" />}
          <strong>{banner.title}</strong>
          {banner.text && <p>{banner.text}</p>}
        </>
      )}
    </Panel>
  );
}
