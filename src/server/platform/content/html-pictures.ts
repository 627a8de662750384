import { srcSetOf } from '@/shared/pictures/picture-urls';
import type { MeasuredPictures } from '@/shared/pictures/shown-picture';

const attributeOf = (tag: string, name: string): string | undefined =>
  new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];

/**
 * Gives each `<img>` in sanitised HTML its size and its resized copies. This waits until the HTML is shown, so that
 * neither is part of the revision.
 */
export function withSizedPictures(html: string, pictures?: MeasuredPictures): string {
  return html.replace(/<img [^<>]*(?= \/>)/g, (tag) => {
    const url = attributeOf(tag, 'src') ?? '';
    const { width, height } = pictures?.[url] ?? {};
    if (!width || !height) return tag;
    const written = attributeOf(tag, 'width') ?? String(width);
    const shown = Number(/^(\d+)(px)?$/.exec(written)?.[1] ?? width);
    const srcSet = srcSetOf(url, width);
    return [
      tag.replace(/ (width|height)="[^"]*"/g, ''),
      `width="${written}" height="${Math.round((shown * height) / width)}"`,
      ...(srcSet ? [`srcset="${srcSet}" sizes="(max-width: ${shown}px) 100vw, ${shown}px"`] : []),
    ].join(' ');
  });
}
