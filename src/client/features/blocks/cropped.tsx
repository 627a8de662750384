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
export function Cropped({ ratio, className, ...artwork }: Props): ReactNode {
  return (
    <Frame
      className={className}
      {...part('block-picture')}
      data-cropped={Boolean(ratio)}
      style={{ aspectRatio: ratio && cssRatio(ratio) }}
    >
      <Artwork {...artwork} fill={Boolean(ratio)} />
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
