import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { artUrl } from '@/shared/art-urls';
import type { Scene } from '@/shared/art/scene';
import { Backdrop } from './backdrop';
import { FittedTitle } from './fitted-title';
import { onArt } from './layout';
import { part } from './part';
import { Picture } from './picture';
import { from, radius, text } from './tokens';

const Band = styled.div`
  ${onArt}
  display: grid;
  align-content: center;
  min-block-size: 72px;
  margin-block: 10px;
  padding: 8px 14px;
  padding-inline-end: 84px;
  border-radius: ${radius.card};
  font-size: ${text.tiny};
  p {
    text-wrap: balance;
  }
  ${from.tablet} {
    gap: 4px;
    min-block-size: clamp(112px, 14vw, 180px);
    margin-block: clamp(12px, 2vw, 24px);
    padding-block: 16px;
    padding-inline: clamp(18px, 4vw, 48px) 36%;
    font-size: ${text.body};
  }
`;

const Art = styled(Picture)`
  position: absolute;
  inset-block-start: 50%;
  inset-inline-end: clamp(0px, 14vw - 50px, 170px);
  z-index: -1;
  inline-size: 88px;
  transform: translateY(-50%);
  ${from.tablet} {
    inline-size: clamp(128px, 18vw, 240px);
  }
`;

/** The heading of an inner page, on generated art. */
export function PageBanner({
  title,
  subtitle,
  scene,
}: {
  title: string;
  subtitle?: string;
  scene: Scene;
}): ReactNode {
  return (
    <Band {...part('page-banner')}>
      <Backdrop src={artUrl('backdrop', scene)} eager />
      <Art src={artUrl('cluster', scene)} loading="eager" />
      <FittedTitle>{title}</FittedTitle>
      {subtitle && <p>{subtitle}</p>}
    </Band>
  );
}
