import { type Mode, MODES } from '@/shared/theme/tokens';
import { modeNamed, nameOf, type TokenFiles, type TokenSet, type TokenTheme, wordsOf } from './token-sets';

/** A set that others build on, and that is no alternative to them. */
export const isFoundation = ({ label }: TokenSet): boolean =>
  /^(base|core|global|common|shared|primitives?|foundations?)$/i.test(label);

function areRivals(a: TokenSet, b: TokenSet): boolean {
  const names = new Set(a.tokens.map(nameOf));
  const shared = b.tokens.filter((token) => names.has(nameOf(token))).length;
  const sizes = [a.tokens.length, b.tokens.length];
  // A mode may override a part of another set, and then needs the rest of it.
  return a.mode === b.mode ? shared * 2 >= Math.min(...sizes) : shared === Math.max(...sizes);
}

/** Where no file lists the themes, sets that define the same tokens are alternatives, as Figma's modes are. */
export function impliedThemes(sets: readonly TokenSet[]): TokenTheme[] {
  let groups: TokenSet[][] = [];
  for (const set of sets.filter((each) => !isFoundation(each))) {
    const joined = groups.filter((group) => group.some((other) => areRivals(set, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), set]];
  }
  return groups.flatMap((group, index) => {
    const areDistinct = new Set(group.map(({ label }) => label)).size === group.length;
    const paths = group.map(({ name }) => name.split('/'));
    const from = paths[0]?.findIndex((step, at) => paths.some((path) => path[at] !== step));
    return group.map((set) => ({
      name: areDistinct ? set.label : set.name.split('/').slice(from).join('/'),
      group: String(index),
      mode: set.mode,
      sets: [set],
    }));
  });
}

/** What sets a theme apart, other than its mode: "acme" for "Acme Dark". */
const variantOf = (name: string): string[] =>
  wordsOf(name).filter((word) => !modeNamed(word) && !/^(mode|theme|default)$/.test(word));

const isSameVariant = (a: string, b: string): boolean => variantOf(a).join() === variantOf(b).join();

/** The themes that `--theme` means: by name, as `modifier=context`, or "Acme" for both its modes. */
export function themesNamed(themes: readonly TokenTheme[], written: string): TokenTheme[] {
  return themes.filter(
    ({ name, group }) =>
      [name, `${group}=${name}`].some((each) => each.toLowerCase() === written.toLowerCase()) ||
      (!modeNamed(written) && variantOf(written).length > 0 && isSameVariant(name, written)),
  );
}

/** For each group, the themes that were asked for, or else those with the best claim in a mode. */
function claimsIn(themes: readonly TokenTheme[], mode: Mode, wanted: readonly TokenTheme[]): TokenTheme[][] {
  return [...new Set(themes.map(({ group }) => group))].map((id) => {
    const group = themes.filter((theme) => theme.group === id);
    const follows = (leads: TokenTheme[]) => (theme: TokenTheme) =>
      leads.some(({ name }) => isSameVariant(name, theme.name));
    const preferences: ((theme: TokenTheme, rest: TokenTheme[]) => boolean)[] = [
      (theme) => wanted.includes(theme),
      follows(group.filter((theme) => wanted.includes(theme))),
      (theme) => theme.mode === mode,
      follows(group.filter(({ isDefault }) => isDefault)),
      // "Light" is the plain one beside "Light High Contrast".
      (theme, rest) =>
        wanted.includes(theme) ||
        rest.every(({ name }) => variantOf(theme.name).every((word) => variantOf(name).includes(word))),
    ];
    return preferences.reduce(
      (rest, prefers) => {
        const preferred = rest.filter((theme) => prefers(theme, rest));
        return preferred.length > 0 ? preferred : rest;
      },
      group.filter((theme) => (theme.mode ?? mode) === mode),
    );
  });
}

/** The lists of themes among which neither the files nor `--theme` have chosen. */
export function openChoices({ themes }: TokenFiles, wanted: readonly TokenTheme[]): TokenTheme[][] {
  return MODES.flatMap((mode) => claimsIn(themes, mode, wanted)).filter(
    (claims) => claims.length > 1 && !claims.some((theme) => wanted.includes(theme)),
  );
}

/** The sets that apply in a mode, each overriding those before it. */
export function setsFor({ sets, themes }: TokenFiles, mode: Mode, wanted: readonly TokenTheme[]): TokenSet[] {
  const chosen = claimsIn(themes, mode, wanted).flatMap((claims) =>
    claims.filter((theme, index) => index === 0 || wanted.includes(theme)),
  );
  const isIn = (list: readonly TokenTheme[], set: TokenSet): boolean =>
    list.some((theme) => theme.sets.includes(set));
  return sets.filter((set) => (set.mode ?? mode) === mode && (isIn(chosen, set) || !isIn(themes, set)));
}
