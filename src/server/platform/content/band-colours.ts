import type { Tenant } from '@/server/tenants/tenant';
import { paletteOn } from '@/shared/theme/palette';
import { type Theme, wantedColours } from '@/shared/theme/resolve-theme';
import { areaCss } from '@/shared/theme/theme-css';

const known = new WeakMap<Theme, Map<string, string>>();

/**
 * The CSS variables of a block's background: a whole palette, so that any block can be read on it. The backgrounds that
 * follow light and dark mode need none, since the page's own text is readable on those.
 */
export function bandColours(background: string, { theme, files }: Tenant): string | undefined {
  const named: Record<string, string> = { brand: theme.brand, accent: theme.accent, dark: theme.dark.deep };
  const colour = background.startsWith('#') ? background : named[background];
  if (!colour) return undefined;
  const ofTheme = known.get(theme) ?? new Map<string, string>();
  const css =
    ofTheme.get(colour) ??
    areaCss(
      paletteOn(colour, wantedColours(files['theme.json'] ?? {}, theme.mode === 'dark' ? 'dark' : 'light')),
    );
  known.set(theme, ofTheme.set(colour, css));
  return css;
}
