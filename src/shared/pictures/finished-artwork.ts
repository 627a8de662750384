import type { ShownPicture } from './shown-picture';

/** A banner's picture, if the site has neither words nor art to put on it. It is then shown whole and untouched. */
export function finishedArtworkOf(
  banner: { picture?: ShownPicture } & Partial<Record<'artUrl' | 'kicker' | 'title' | 'text', string>>,
): ShownPicture | undefined {
  const { picture, artUrl, kicker, title, text } = banner;
  return [artUrl, kicker, title, text].some(Boolean) ? undefined : picture;
}
