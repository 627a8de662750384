import cyrillic from '@fontsource-variable/inter/wght.css?inline';
import arabic from '@fontsource-variable/noto-sans-arabic/wght.css?inline';
import bengali from '@fontsource-variable/noto-sans-bengali/wght.css?inline';
import devanagari from '@fontsource-variable/noto-sans-devanagari/wght.css?inline';
import khmer from '@fontsource-variable/noto-sans-khmer/wght.css?inline';
import lao from '@fontsource-variable/noto-sans-lao/wght.css?inline';
import myanmar from '@fontsource-variable/noto-sans-myanmar/wght.css?inline';
import sinhala from '@fontsource-variable/noto-sans-sinhala/wght.css?inline';
import tamil from '@fontsource-variable/noto-sans-tamil/wght.css?inline';
import telugu from '@fontsource-variable/noto-sans-telugu/wght.css?inline';
import thai from '@fontsource-variable/noto-sans-thai/wght.css?inline';
import { SLICED_FONTS } from '@/client/runtime/sliced-fonts';
import type { ScriptFonts } from '@/shared/page-contract';
import { scriptOf } from '@/shared/wording/languages';

/** By ISO 15924 code: a font's CSS, and the subset of it that has the script. Some themes' fonts lack the last two. */
const SUBSETS: Record<string, [css: string, subset: string]> = {
  Arab: [arabic, 'arabic-arabic'],
  Deva: [devanagari, 'devanagari-devanagari'],
  Beng: [bengali, 'bengali-bengali'],
  Taml: [tamil, 'tamil-tamil'],
  Telu: [telugu, 'telugu-telugu'],
  Sinh: [sinhala, 'sinhala-sinhala'],
  Thai: [thai, 'thai-thai'],
  Laoo: [lao, 'lao-lao'],
  Khmr: [khmer, 'khmer-khmer'],
  Mymr: [myanmar, 'myanmar-myanmar'],
  Cyrl: [cyrillic, 'inter-cyrillic'],
  Latn: [cyrillic, 'inter-vietnamese'],
};

/** Any page may show any script, as in a name. Each face has a `unicode-range`, so only what is shown is fetched. */
const FACES = Object.entries(SUBSETS)
  .flatMap(([script, [css, subset]]) =>
    (css.match(/@font-face\s*\{[^}]*\}/g) ?? [])
      .filter((face) => face.includes(subset))
      .map((face) => face.replace(/font-family:[^;]*/, `font-family:${script}`)),
  )
  .join('');

/** These stack their marks, and spacing their letters apart breaks the joins. */
const TALL = ':root *{letter-spacing:0!important}:root :is(h1,h2,h3){line-height:1.45}';

export function scriptFonts(language: string): ScriptFonts {
  const script = scriptOf(language);
  const sliced = SLICED_FONTS[script];
  // The page's own script comes first, since scripts share some characters, and one of those would fetch a second font.
  const families = new Set([
    ...(sliced ? [sliced.family] : []),
    ...[script, ...Object.keys(SUBSETS)].filter((each) => each in SUBSETS && each !== 'Latn'),
    'Latn',
  ]);
  const isPlain = ['Latn', 'Cyrl', 'Grek'].includes(script);
  return {
    css: `${FACES}:root{--font-scripts:${[...families].join()}}${isPlain ? '' : TALL}`,
    sheetUrl: sliced?.sheetUrl,
  };
}
