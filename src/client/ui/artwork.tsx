import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ShownPicture } from '@/shared/pictures/shown-picture';
import { Picture } from './picture';

const Image = styled(Picture)<{ $fill?: boolean }>`
  inline-size: 100%;
  block-size: ${({ $fill }) => ($fill ? '100%' : 'auto')};
  object-fit: ${({ $fill }) => ($fill ? 'cover' : 'contain')};
`;

interface Props {
  picture: ShownPicture;
  /** How wide it is shown, as in `<img sizes>`. Defaults to the width of the screen. */
  sizes?: string;
  /** For the largest picture of the first screen, which must not wait. */
  priority?: boolean;
  /** Covers its parent, which must have a size, and is cropped around its focus. */
  fill?: boolean;
  className?: string;
}

/** One of the brand's own pictures, whole and as wide as its parent. Its place is kept while it loads. */
export function Artwork({ picture, sizes = '100vw', priority, fill, className }: Props): ReactNode {
  const { url, width, height, colour, alt, focus, phone } = picture;
  return (
    <Image
      {...{ width, height, alt, sizes, phone, className }}
      {...(priority && { loading: 'eager', fetchPriority: 'high' })}
      src={url}
      fullWidth={width}
      $fill={fill}
      style={{
        objectPosition: fill ? focus : undefined,
        backgroundColor: phone && !phone.colour ? undefined : colour,
      }}
    />
  );
}
