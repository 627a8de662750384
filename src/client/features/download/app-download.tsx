import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { BlockProps } from '@/client/runtime/manifest';
import { useSite } from '@/client/runtime/use-api';
import { Backdrop } from '@/client/ui/backdrop';
import { onArt, Stack } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { radius, space, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { artUrl } from '@/shared/art-urls';
import { AppLinks } from './app-links';

const Band = styled.section`
  ${onArt}
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 20px 48px;
  margin: ${space.section} ${space.gutter} 0;
  padding: clamp(20px, 3.4vw, 44px) clamp(18px, 5vw, 72px);
  border-radius: calc(${radius.card} * 1.3);
  > ${Stack} {
    flex: 999 1 300px;
  }
  /* On a phone the text spans the band, so it must stand on the backdrop's calm side. */
  > img {
    object-position: 20% 50%;
  }
  > ul {
    flex: 1 1 auto;
  }
  h2 {
    font-size: ${text.title};
    letter-spacing: -0.02em;
  }
  p {
    max-inline-size: 46ch;
  }
`;

export function AppDownload({ block }: BlockProps<'appDownload'>): ReactNode {
  const t = useWording();
  const { name, logo, look } = useSite();
  return (
    <Band>
      <Backdrop src={artUrl('backdrop', { motif: 'star', hue: look.hue, seed: look.backdropSeed })} />
      <Stack $gap={12}>
        <Picture src={logo.icon} width={56} height={56} />
        <h2>{block.title ?? t('download.heading', { 0: name })}</h2>
        <p>{t('download.text')}</p>
      </Stack>
      <AppLinks qrSize={147} tone="accent" />
    </Band>
  );
}
