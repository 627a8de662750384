import japanese from '@fontsource-variable/noto-sans-jp/wght.css?url';
import korean from '@fontsource-variable/noto-sans-kr/wght.css?url';
import simplified from '@fontsource-variable/noto-sans-sc/wght.css?url';
import traditional from '@fontsource-variable/noto-sans-tc/wght.css?url';

/** By ISO 15924 code. Each is cut into some hundred files, whose list is too long to put in a page. */
export const SLICED_FONTS: Partial<Record<string, { family: string; sheetUrl: string }>> = {
  Hans: { family: "'Noto Sans SC Variable'", sheetUrl: simplified },
  Hant: { family: "'Noto Sans TC Variable'", sheetUrl: traditional },
  Jpan: { family: "'Noto Sans JP Variable'", sheetUrl: japanese },
  Kore: { family: "'Noto Sans KR Variable'", sheetUrl: korean },
};
