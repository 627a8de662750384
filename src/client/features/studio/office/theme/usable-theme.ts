import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import type { ThemeFile } from '@/shared/tenant/schemas/theme';
import { parseColour } from '@/shared/theme/colour';
import { BASE_THEMES } from '@/shared/theme/resolve-theme';
import { ROLE_COLOURS } from '@/shared/theme/theme-choices';
import { MODES, NEUTRAL_TOKENS } from '@/shared/theme/tokens';

function usable(key: string, value: unknown): unknown {
  if (key === 'extends') return Object.hasOwn(BASE_THEMES, String(value)) ? value : undefined;
  if (key in ROLE_COLOURS || key in NEUTRAL_TOKENS)
    return typeof value === 'string' ? parseColour(value) : undefined;
  return MODES.some((mode) => mode === key) ? usableTheme(value) : value;
}

/** A draft may hold anything. This leaves out what no palette can be worked out from. */
export function usableTheme(written: unknown): ThemeFile {
  const entries = Object.entries(isPlainObject(written) ? written : {});
  return Object.fromEntries(
    entries.map(([key, value]) => [key, usable(key, value)]).filter(([, value]) => value !== undefined),
  ) as ThemeFile;
}
