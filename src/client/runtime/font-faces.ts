import baloo from '@fontsource-variable/baloo-2/wght.css?inline';
import inter from '@fontsource-variable/inter/wght.css?inline';
import lexend from '@fontsource-variable/lexend/wght.css?inline';
import newsreader from '@fontsource-variable/newsreader/wght.css?inline';
import nunito from '@fontsource-variable/nunito/wght.css?inline';
import oswald from '@fontsource-variable/oswald/wght.css?inline';
import playfair from '@fontsource-variable/playfair-display/wght.css?inline';
import robotoCondensed from '@fontsource-variable/roboto-condensed/wght.css?inline';
import sora from '@fontsource-variable/sora/wght.css?inline';
import sourceSans from '@fontsource-variable/source-sans-3/wght.css?inline';
import type { FontId } from '@/shared/theme/theme-choices';

/**
 * When two faces cover a letter, the later one is fetched. Vietnamese shares a few with the far larger extended Latin,
 * so it goes after that.
 */
function vietnameseLast(css: string): string {
  const face = /@font-face\s*\{[^}]*-vietnamese-[^}]*\}/.exec(css)?.[0] ?? '';
  return css.replace(face, '') + face;
}

/** Each face has a `unicode-range`, so a browser fetches only the files that a page's text needs. */
export const FONT_FACES: Readonly<Record<FontId, string>> = {
  inter: vietnameseLast(inter),
  sora: vietnameseLast(sora),
  nunito: vietnameseLast(nunito),
  baloo: vietnameseLast(baloo),
  lexend: vietnameseLast(lexend),
  playfair: vietnameseLast(playfair),
  oswald: vietnameseLast(oswald),
  'roboto-condensed': vietnameseLast(robotoCondensed),
  newsreader: vietnameseLast(newsreader),
  'source-sans': vietnameseLast(sourceSans),
};
