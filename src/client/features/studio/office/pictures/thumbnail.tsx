import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { Picture } from '@/client/ui/picture';
import { color, faded, radius } from '@/client/ui/tokens';
import { assetKindOf } from '@/shared/site/asset-kinds';
import { KINDS } from './kinds';
import { useAssetUrl } from './use-assets';

/** Grey enough in either mode for both a white logo and a black one to show. */
export const chequered = css`
  background: repeating-conic-gradient(${faded(color.muted, 56)} 0 25%, ${faded(color.muted, 48)} 0 50%) 0 0 /
    14px 14px;
`;

const Box = styled.span`
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  aspect-ratio: 4 / 3;
  overflow: hidden;
  border-radius: calc(${radius.control} - 2px);
  background: ${color.raised};
  color: ${color.muted};

  img {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    object-fit: contain;
  }

  &[data-clear='true'] {
    ${chequered}

    img {
      padding: 6%;
    }
  }
`;

/** A small copy of a picture, or the icon of another kind of file. Without a `width` it fills its column. */
export function Thumbnail({ name, width }: { name: string; width?: number }): ReactNode {
  const url = useAssetUrl(name);
  const kind = assetKindOf(name) ?? 'image';
  const Icon = url ? KINDS[kind].icon : ImageOff;
  return (
    <Box style={{ inlineSize: width }} data-clear={url && /\.(svg|png|ico)$/.test(url)}>
      {url && kind === 'image' ? (
        <Picture src={url} sizes={`${width ?? 160}px`} draggable={false} />
      ) : (
        <Icon size={width ? 18 : 28} />
      )}
    </Box>
  );
}
