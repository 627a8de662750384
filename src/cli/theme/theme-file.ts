import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { decodeText } from '@/server/tenants/compile/reading/decode-text';
import { readFont } from '@/server/tenants/compile/theme/read-font';
import { isClutter } from '@/server/tenants/sources/folder';
import { assetKindOf } from '@/shared/site/asset-kinds';
import { holdsDesignTokens } from '@/shared/theme/design-tokens';
import { familyKey, FONT_FAMILIES } from '@/shared/theme/theme-choices';
import { type Mode, MODES, NEUTRAL_TOKENS } from '@/shared/theme/tokens';
import { CommandError } from '../command-error';
import type { Mapping } from './map-tokens';
import { objectOr, readJson } from './token-sets';
import type { Typefaces } from './token-values';

/** The built-in typefaces, and those in a folder's assets/ by the family that each file says it is of. */
export async function typefacesIn(folder: string): Promise<Typefaces> {
  const assets = join(folder, 'assets');
  const names = existsSync(assets) ? readdirSync(assets, { recursive: true, encoding: 'utf8' }) : [];
  const own = new Map<string, Map<string, string>>();
  // Font kits have each face in several formats. WOFF2 is the smallest, and sorts last.
  for (const name of names.filter((each) => assetKindOf(each) === 'font' && !isClutter(each)).sort()) {
    const font = await readFont(readFileSync(join(assets, name))).catch(() => undefined);
    if (!font) continue;
    const faces = own.get(familyKey(font.family)) ?? new Map<string, string>();
    own.set(familyKey(font.family), faces.set(name.replace(/\.\w+$/, ''), name.replaceAll('\\', '/')));
  }
  return new Map<string, string | string[]>([
    ...Object.entries(FONT_FAMILIES).map(([id, family]) => [familyKey(family), id] as const),
    ...[...own].map(([family, faces]): [string, string[]] => [family, [...faces.values()]]),
  ]);
}

/** The modes that theme.json has page colours for. */
export function modesIn(path: string): Mode[] {
  const theme = objectOr(existsSync(path) && readJson(path).value);
  if (holdsDesignTokens(theme)) return [];
  return MODES.filter((mode) => Object.keys(objectOr(theme[mode])).some((key) => key in NEUTRAL_TOKENS));
}

/** The text of theme.json with the mapped values in it. A file that is itself design tokens is started afresh. */
export function editedTheme(path: string, mapped: Mapping['mapped']): { text: string; heldTokens: boolean } {
  const value = existsSync(path) ? readJson(path).value : undefined;
  const heldTokens = holdsDesignTokens(value);
  const isKept = value !== undefined && !heldTokens;
  if (isKept && objectOr(value) !== value)
    throw new CommandError(`${path} must be settings in { }. Mend it, or delete it.`);
  const written = isKept ? decodeText(readFileSync(path)) : '{}\n';
  // A mode's own colour would hide the one that is imported for both.
  const hiding = mapped.flatMap(({ key }) =>
    MODES.filter(
      (mode) =>
        key in objectOr(objectOr(value)[mode]) && !mapped.some((each) => each.key === `${mode}.${key}`),
    ).map((mode) => ({ key: `${mode}.${key}`, value: mapped.find((each) => each.key === key)?.value })),
  );
  const indent = /^[ \t]+(?=")/m.exec(written)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
  // New keys go first, since one that is added last would take the comment at the end of the line before it.
  const options = { formattingOptions, getInsertionIndex: () => 0 };
  const text = [...mapped, ...(isKept ? hiding : [])].reduceRight(
    (current, each) => applyEdits(current, modify(current, each.key.split('.'), each.value, options)),
    written,
  );
  return { text, heldTokens };
}
