import { STYLES_FILE } from '@/shared/site/site-files';
import type { JsonPath } from '@/shared/tenant/findings';
import { ROLE_COLOURS } from '@/shared/theme/theme-choices';
import { MODES } from '@/shared/theme/tokens';

export const THEME_FILE = 'theme.json';

/** The keys that have a control of their own, by the page that has it. The first page has no name. */
const KEYS_BY_PAGE = {
  '': ['extends', 'brand', 'accent'],
  colours: [...Object.keys(ROLE_COLOURS), ...MODES],
  fonts: ['displayFont', 'bodyFont', 'headingWeight', 'headingCapitals', 'buttonWeight', 'buttonCapitals'],
  shapes: ['controlRadius', 'cardRadius', 'density', 'cardStyle'],
  layout: ['mode', 'lockMode', 'navigation'],
};

export const KEYS_WITH_CONTROLS = Object.values(KEYS_BY_PAGE).flat();

/** The page that edits a value. A key with no control of its own gets the field that its schema asks for, under "more". */
export function pageOf(file: string, [key = 'brand']: JsonPath): string | undefined {
  if (file === STYLES_FILE) return 'css';
  if (file !== THEME_FILE) return undefined;
  return Object.entries(KEYS_BY_PAGE).find(([, keys]) => keys.includes(String(key)))?.[0] ?? 'more';
}
