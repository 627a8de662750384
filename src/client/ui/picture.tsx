import { type ComponentProps, createContext, type ReactNode, use, useState } from 'react';
import { PHONE, srcSetOf } from '@/shared/pictures/picture-urls';
import type { PictureFile } from '@/shared/pictures/shown-picture';

export const ImageCdn = createContext('');

/** False where there is no server to make resized copies, as in Storybook. */
export const HasResizedCopies = createContext(true);

interface Props extends Omit<ComponentProps<'img'>, 'src' | 'srcSet'> {
  src: string;
  /** The file's width in pixels, where that is known. */
  fullWidth?: number;
  /** Takes its place on a phone. */
  phone?: PictureFile;
}

/**
 * An image from the brand's CDN, if it has one. When that fails, the site itself is tried once. One of the brand's own
 * is fetched at the width in `sizes`, or else in `width`.
 */
export function Picture({ src, fullWidth, phone, alt = '', loading = 'lazy', ...rest }: Props): ReactNode {
  const cdn = use(ImageCdn);
  const [cdnFailed, setCdnFailed] = useState(false);
  const origin = !cdnFailed && /^\/(art|brand)\//.test(src) ? cdn : '';
  const giveUp = (): void => setCdnFailed(true);
  const checkEarlyFailure = (image: HTMLImageElement | null): void => {
    // An image that failed before hydration has already fired its error.
    if (image?.complete && image.currentSrc && image.naturalWidth === 0) giveUp();
  };
  const copiesOf = use(HasResizedCopies) ? srcSetOf : undefined;
  const srcSet = copiesOf?.(src, fullWidth, origin);
  const sizes = rest.sizes ?? (rest.width ? `${rest.width}px` : '100vw');
  const image = (
    <img
      {...rest}
      {...(origin && { onError: giveUp, ref: checkEarlyFailure })}
      loading={loading}
      sizes={srcSet && sizes}
      srcSet={srcSet}
      src={origin + src}
      alt={alt}
      decoding="async"
    />
  );
  if (!phone) return image;
  return (
    <picture style={{ display: 'contents' }}>
      {/* eslint-disable-next-line marquee/browser-floor -- Without its size, it takes its shape once it has loaded. */}
      <source
        media={PHONE}
        srcSet={copiesOf?.(phone.url, phone.width, origin) ?? origin + phone.url}
        sizes={sizes}
        width={phone.width}
        height={phone.height}
        style={{ display: 'none' }}
      />
      {image}
    </picture>
  );
}
