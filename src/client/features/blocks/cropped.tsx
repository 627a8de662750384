import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Artwork } from '@/client/ui/artwork';
import { part } from '@/client/ui/part';
import type { ShownPicture } from '@/shared/pictures/shown-picture';
import { cssRatio } from './styles';

const Frame = styled.div`
  position: relative;
  overflow: hidden;
  &[data-cropped='true'] img {
    position: absolute;
    inset: 0;
  }
`;

interface Props extends Omit<ComponentProps<typeof Artwork>, 'fill'> {
  ratio?: string;
}

/** A picture cropped to `ratio`, or whole without one. */
export function Cropped({ ratio, className, sizes = '100vw', ...artwork }: Props): ReactNode {
  // In a column it is narrower than `sizes` says. A browser that knows "auto" measures a lazy picture for itself.
  const isMeasured = !artwork.priority && artwork.picture.width !== undefined;
  return (
    <Frame
      className={className}
      {...part('block-picture')}
      data-cropped={Boolean(ratio)}
      style={{ aspectRatio: ratio && cssRatio(ratio) }}
    >
      <Artwork {...artwork} sizes={isMeasured ? `auto, ${sizes}` : sizes} fill={Boolean(ratio)} />
    </Frame>
  );
}

/** Pictures that stand in a row are cropped alike, unless they are of one shape already, as finished artwork is. */
export function commonRatio(items: readonly { picture?: ShownPicture }[]): string | undefined {
  const ratios = items.flatMap(({ picture }) =>
    picture?.width && picture.height ? picture.width / picture.height : [],
  );
  return Math.max(...ratios) / Math.min(...ratios) > 1.03 ? '3:2' : undefined;
}
