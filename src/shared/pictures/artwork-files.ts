import { hasTextIn, localise, type LocalisedText, OTHER_LANGUAGES } from '../tenant/localised-text';
import type { WithArtwork } from '../tenant/schemas/content-parts';

/** The addresses of an entry's picture in one language, and of the one that takes its place on a phone. */
export function artworkFilesOf(
  { image, phoneImage }: WithArtwork,
  language: string,
  defaultLanguage: string,
): { url?: string; phoneUrl?: string } {
  const fileOf = (value?: LocalisedText): string | undefined =>
    value && localise(value, language, defaultLanguage);
  // Artwork has words in it, so a picture made for the reader's language beats a phone's made for another.
  const isOnlyForOthers =
    image &&
    typeof phoneImage === 'object' &&
    (typeof image === 'string' || hasTextIn(image, language)) &&
    !hasTextIn(phoneImage, language) &&
    !phoneImage[OTHER_LANGUAGES];
  const [url, phoneUrl] = [fileOf(image), isOnlyForOthers ? undefined : fileOf(phoneImage)];
  return url ? { url, phoneUrl: phoneUrl === url ? undefined : phoneUrl } : { url: phoneUrl };
}
