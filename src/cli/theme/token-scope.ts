import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import type { Mode } from '@/shared/theme/tokens';
import {
  type DesignToken,
  modeNamed,
  nameOf,
  objectOr,
  stepsOf,
  type TokenFiles,
  type TokenTheme,
} from './token-sets';
import { setsFor } from './token-themes';

/** Why a token cannot be used, as the end of a sentence. */
export class Unusable extends Error {}

/** Aliases inside a text can each hold more, so their number is bounded as well as their depth. */
const MAX_ALIASES = 100;

/** The tokens that apply in one mode, and their values there. */
export class TokenScope {
  readonly byName: Map<string, DesignToken>;
  /** The tokens that another has taken its value from. */
  readonly aliased = new Set<DesignToken>();

  constructor(
    files: TokenFiles,
    readonly mode: Mode,
    wantedThemes: readonly TokenTheme[],
  ) {
    const tokens = setsFor(files, mode, wantedThemes).flatMap((set) => set.tokens);
    this.byName = new Map(tokens.map((token) => [nameOf(token), token]));
  }

  /** An export with no `$metadata` has each set's name before its tokens, while its aliases leave that out. */
  private find(name: string): DesignToken | undefined {
    const exact = this.byName.get(name) ?? this.byName.get(`${name}.$root`);
    if (exact) return exact;
    const inSets = [...this.byName.values()].filter(({ path }) => path.slice(1).join('.') === name);
    const modeOf = ({ path }: DesignToken): Mode | undefined => modeNamed(path[0] ?? '');
    return inSets.findLast((each) => modeOf(each) === this.mode) ?? inSets.findLast((each) => !modeOf(each));
  }

  /** A token's value with its aliases followed, or that of one of its properties. Throws `Unusable`. */
  valueOf(token: DesignToken, property?: string): unknown {
    let aliases = 0;
    const written = ({ value, extensions }: DesignToken): unknown => {
      if (objectOr(extensions['studio.tokens']).modify)
        throw new Unusable('it has a Tokens Studio colour modifier. Export it through Figma variables');
      return objectOr(extensions.mode)[this.mode] ?? value;
    };
    const follow = (name: string, chain: DesignToken[]): unknown => {
      const target = this.find(name);
      if (!target) throw new Unusable(`{${name}} is not in these files. Name the file that has it too`);
      if (chain.includes(target)) throw new Unusable(`its aliases form a loop through {${name}}`);
      if (++aliases > MAX_ALIASES) throw new Unusable(`it follows more than ${MAX_ALIASES} aliases`);
      this.aliased.add(target);
      return resolve(written(target), [...chain, target]);
    };
    const followPointer = (pointer: string, chain: DesignToken[]): unknown => {
      const steps = stepsOf(pointer);
      const end = steps.includes('$value') ? steps.indexOf('$value') : steps.length;
      const whole = follow(steps.slice(0, end).join('.'), chain);
      return steps
        .slice(end + 1)
        .reduce((value, step) => (Object(value) as Record<string, unknown>)[step], whole);
    };
    const resolve = (value: unknown, chain: DesignToken[]): unknown => {
      if (Array.isArray(value)) return value.map((each) => resolve(each, chain));
      if (isPlainObject(value)) {
        if (typeof value.$ref === 'string') return followPointer(value.$ref, chain);
        return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, resolve(each, chain)]));
      }
      if (typeof value !== 'string') return value;
      const [, braced, legacy] = /^(?:\{([^{}]+)\}|\$([\w.-]+))$/.exec(value.trim()) ?? [];
      const whole = braced ?? legacy;
      if (whole) return follow(whole, chain);
      return value.replace(/\{([^{}]+)\}/g, (_alias, name: string) => {
        const part = follow(name, chain);
        return isPlainObject(part) ? `${String(part.value)}${String(part.unit)}` : String(part);
      });
    };
    // A text style's other properties are not needed, so a broken alias in one does no harm.
    const own = written(token);
    const isComposite = property && isPlainObject(own) && property in own;
    const value = resolve(isComposite ? own[property] : own, [token]);
    return property && isPlainObject(value) ? value[property] : value;
  }
}
