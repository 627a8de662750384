import { lowestContrast, toOklch } from '@/shared/theme/colour';
import { type Mode, MODES, NEUTRAL_TOKENS } from '@/shared/theme/tokens';
import { COLOUR_NAMES, FONT_NAMES, phraseOf, RADIUS_NAMES, WEIGHT_NAMES } from './token-names';
import { TokenScope, Unusable } from './token-scope';
import {
  type DesignToken,
  modeNamed,
  nameOf,
  objectOr,
  type TokenFiles,
  type TokenTheme,
  wordsOf,
} from './token-sets';
import { colourOf, radiusOf, typefaceOf, type Typefaces, weightOf } from './token-values';

type Value = string | number | string[];

interface Source {
  token: string;
  file: string;
  line: number;
}

export interface Mapping {
  /** `key` is a path in theme.json, such as `dark.canvas`. */
  mapped: (Source & { key: string; value: Value })[];
  left: (Source & { reason: string })[];
}

export interface MappingOptions {
  typefaces: Typefaces;
  /** The token to take for a key of theme.json, in place of the one that its name suggests. */
  chosen: ReadonlyMap<string, string>;
  themes: readonly TokenTheme[];
  /** The modes that theme.json has page colours for already. */
  ownModes: readonly Mode[];
}

interface Kind {
  names: Record<string, string[]>;
  /** The `$type`s that can hold it. A token that gives none is judged by its value. */
  types: RegExp;
  /** Where a text style has it. */
  property?: string;
  read: (value: unknown, context: { typefaces: Typefaces; ground?: string }) => Value;
}

const KINDS: Kind[] = [
  { names: COLOUR_NAMES, types: /^color$/i, read: (value, { ground }) => colourOf(value, ground) },
  {
    names: FONT_NAMES,
    types: /^(fontFamil.*|typography|string|text)$/i,
    property: 'fontFamily',
    read: (value, { typefaces }) => typefaceOf(value, typefaces),
  },
  {
    names: WEIGHT_NAMES,
    types: /^(fontWeights?|typography|number|string|text)$/i,
    property: 'fontWeight',
    read: weightOf,
  },
  { names: RADIUS_NAMES, types: /^(dimension|borderRadius|number|sizing|float)$/i, read: radiusOf },
];

export const IMPORTED_KEYS = KINDS.flatMap(({ names }) => Object.keys(names));

export const NO_KEY = 'theme.json has no key for it';

/** What each colour is drawn on, so that a see-through one can be blended. */
const GROUNDS: Record<string, string> = {
  surface: 'canvas',
  raised: 'canvas',
  line: 'canvas',
  text: 'canvas',
  muted: 'canvas',
  link: 'canvas',
  headerText: 'header',
  footerText: 'footer',
  buttonText: 'button',
};

/** Some systems, such as shadcn, give the name "accent" to the grey behind a hovered row. */
function isShadeOfPage(colour: string, page = '#ffffff'): boolean {
  return toOklch(colour).c < 0.06 && lowestContrast(colour, [page]) < 2;
}

interface Candidate {
  token: DesignToken;
  phrases: string[];
  /** Whether it was made for this mode. */
  isOfMode: boolean;
}

interface Found extends Candidate {
  value: Value;
}

const isModeName = (name: string): boolean =>
  /^((theme|mode) )?(light|dark)( theme| mode)?$/.test(wordsOf(name).join(' '));

function candidatesIn(scope: TokenScope, files: TokenFiles): Candidate[] {
  const tokens = [...scope.byName.values()];
  const ofMode = new Set(files.sets.filter(({ mode }) => mode).flatMap((set) => set.tokens));
  // "primary.dark" beside "primary.main" is a shade. It is a mode only where a group has nothing but modes.
  const shaded = new Set(
    tokens
      .filter(({ path }) => !isModeName(path.at(-1) ?? ''))
      .map(({ path }) => path.slice(0, -1).join('.')),
  );
  const hasPrefix = new Set(tokens.map(({ path }) => path[0])).size === 1;
  return tokens.flatMap((token) => {
    const { path } = token;
    const last = path.length - 1;
    const at = path.findIndex(
      (name, index) => isModeName(name) && (index < last || !shaded.has(path.slice(0, last).join('.'))),
    );
    if (at >= 0 && modeNamed(path[at] ?? '') !== scope.mode) return [];
    const rest = path.filter((_name, index) => index !== at);
    // A design system may put its own name before every token.
    const phrases = [
      phraseOf(rest),
      ...(hasPrefix && NAMESPACE_ENDS.test(rest[1] ?? '') ? [phraseOf(rest.slice(1))] : []),
    ];
    return {
      token,
      phrases,
      isOfMode: at >= 0 || ofMode.has(token) || scope.mode in objectOr(token.extensions.mode),
    };
  });
}

const NAMESPACE_ENDS = /^(colou?rs?|semantic|sys|fonts?|typography|radius|radii|border-?radius)$/i;

/** The mode that a design with only one is in: dark if its page is dark, or its text light. */
function onlyModeOf(found: ReadonlyMap<string, Found>): Mode {
  const [key, { value } = { value: 'white' }] =
    ['canvas', 'surface', 'raised', 'text', 'muted', 'line']
      .map((each) => [each, found.get(each)] as const)
      .find(([, each]) => each) ?? [];
  return toOklch(String(value)).l < 0.6 === (key === 'text' || key === 'muted') ? 'light' : 'dark';
}

/** Where each value goes: once for both modes if it can be, and else under its mode. */
function placed(found: Record<Mode, ReadonlyMap<string, Found>>): [key: string, Found][] {
  const shared = new Map([...found.dark, ...found.light].filter(([, { isOfMode }]) => !isOfMode));
  return IMPORTED_KEYS.flatMap((key): [string, Found][] => {
    const [light, dark] = [found.light.get(key), found.dark.get(key)];
    const either = light ?? dark;
    if (!either) return [];
    const isSame = light?.value === dark?.value;
    if (key in NEUTRAL_TOKENS) {
      if (isSame && !either.isOfMode) return [[`${onlyModeOf(shared)}.${key}`, either]];
    } else if (isSame || !(key in COLOUR_NAMES)) return [[key, either]];
    // Generated art and icons take the one brand colour.
    else if (key === 'brand')
      return light && dark
        ? [
            [key, light],
            ['dark.brand', dark],
          ]
        : [[key, either]];
    return MODES.flatMap((mode) => {
      const each = found[mode].get(key);
      return each ? [[`${mode}.${key}`, each]] : [];
    });
  });
}

/** A design with one mode is what visitors should see first. */
function modeFor(mapped: Mapping['mapped'], ownModes: readonly Mode[]): Mapping['mapped'] {
  const [only, ...others] = MODES.flatMap((mode) => {
    const page = mapped.find(({ key }) => key === `${mode}.canvas` || key === `${mode}.text`);
    return page ? { ...page, key: 'mode', value: mode } : [];
  });
  return only && others.length === 0 && ownModes.every((mode) => mode === only.value) ? [only] : [];
}

/** Picks a token for each key of theme.json by its name, and says of every other token why it was left. */
export function mapTokens(
  files: TokenFiles,
  { typefaces, chosen, themes, ownModes }: MappingOptions,
): Mapping {
  const reasons = new Map<DesignToken, string>();
  const used = new Set<DesignToken>();

  function findIn(scope: TokenScope): Map<string, Found> {
    const found = new Map<string, Found>();
    const colourAt = (key = ''): string | undefined => found.get(key)?.value.toString();
    const candidates = candidatesIn(scope, files).sort((a, b) => Number(b.isOfMode) - Number(a.isOfMode));
    for (const { names, types, property, read } of KINDS) {
      const typed = candidates.filter(({ token }) => !token.type || types.test(token.type));
      // Other colours are judged against the page's.
      const entries = Object.entries(names).sort(
        ([a], [b]) => Number(b === 'canvas') - Number(a === 'canvas'),
      );
      for (const [key, patterns] of entries) {
        const matches = chosen.has(key)
          ? candidates.filter(({ token }) => nameOf(token) === chosen.get(key))
          : patterns
              .map((each) => new RegExp(`^(${each})$`))
              .flatMap((name) => typed.filter(({ phrases }) => phrases.some((each) => name.test(each))));
        const [best, ...others] = matches;
        if (!best) continue;
        for (const { token } of others)
          reasons.set(token, `${nameOf(best.token)} is the closer name for ${key}`);
        // A worse name does not stand in for one that is broken: that would be a colour that nobody chose.
        try {
          const value = read(scope.valueOf(best.token, property), {
            typefaces,
            ground: colourAt(GROUNDS[key]),
          });
          if (!chosen.has(key)) {
            if (key === 'accent' && isShadeOfPage(String(value), colourAt('canvas')))
              throw new Unusable("it is a shade of the page, and the site's accent has to stand out");
            if (key === 'buttonText' && !found.has('button') && !found.has('brand'))
              throw new Unusable('no colour was found for the button that it goes on');
          }
          found.set(key, { ...best, value });
          used.add(best.token);
        } catch (error) {
          if (!(error instanceof Unusable)) throw error;
          reasons.set(best.token, error.message);
        }
      }
    }
    return found;
  }

  const [light, dark] = [new TokenScope(files, 'light', themes), new TokenScope(files, 'dark', themes)];
  const sourceOf = (token: DesignToken): Source => ({
    token: nameOf(token),
    file: token.file,
    line: token.line,
  });
  const mapped = placed({ light: findIn(light), dark: findIn(dark) }).map(([key, { token, value }]) => ({
    key,
    value,
    ...sourceOf(token),
  }));
  const reasonFor = (token: DesignToken): string => {
    const applied = [light, dark].map((scope) => scope.byName.get(nameOf(token)));
    if (applied.includes(token)) return reasons.get(token) ?? NO_KEY;
    const other = applied.find(Boolean);
    return other ? `${other.file}:${other.line} takes its place` : 'its set is not in the chosen themes';
  };
  const left = [...files.sets, ...(files.unselected ?? [])]
    .flatMap((set) => set.tokens)
    .filter(
      (token) =>
        !used.has(token) && (reasons.has(token) || ![light, dark].some(({ aliased }) => aliased.has(token))),
    )
    .map((token) => ({ ...sourceOf(token), reason: reasonFor(token) }));
  return { mapped: [...mapped, ...modeFor(mapped, ownModes)], left };
}
