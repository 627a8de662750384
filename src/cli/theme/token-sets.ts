import { bytesOf } from '@/server/tenants/compile/layer';
import { decodeText } from '@/server/tenants/compile/reading/decode-text';
import { parseJson } from '@/server/tenants/compile/reading/parse-json';
import { Unreadable } from '@/server/tenants/compile/reading/unreadable';
import { readWithinLimit } from '@/server/tenants/sources/folder';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { isToken } from '@/shared/theme/design-tokens';
import type { Mode } from '@/shared/theme/tokens';
import { CommandError } from '../command-error';

export interface DesignToken {
  /** Its groups and its own name, as an alias gives them. */
  path: string[];
  file: string;
  line: number;
  type?: string;
  value: unknown;
  extensions: Record<string, unknown>;
}

/** A file's tokens, or those of one of the sets in a file from Tokens Studio. */
export interface TokenSet {
  name: string;
  /** What its designer calls it: a Figma mode, a set, or a file without its folder. */
  label: string;
  mode?: Mode;
  tokens: DesignToken[];
}

/** One of a group of alternatives: a Tokens Studio theme, a resolver's context or a Figma mode. */
export interface TokenTheme {
  name: string;
  group: string;
  mode?: Mode;
  sets: TokenSet[];
  isDefault?: boolean;
}

export interface TokenFiles {
  /** Each overrides those before it. */
  sets: TokenSet[];
  themes: TokenTheme[];
  /** The sets that every Tokens Studio theme turns off. */
  unselected?: TokenSet[];
}

export const nameOf = ({ path }: DesignToken): string => path.join('.');

/** The keys that a JSON pointer goes through. */
export function stepsOf(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/[a-z](?=[A-Z])|[a-zA-Z](?=\d)/g, '$& ')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

export function modeNamed(name: string): Mode | undefined {
  const words = wordsOf(name);
  if (words.includes('dark') || words.includes('night')) return 'dark';
  return words.includes('light') || words.includes('day') ? 'light' : undefined;
}

export const objectOr = (value: unknown): Record<string, unknown> => (isPlainObject(value) ? value : {});

type Locate = (path: string[]) => Pick<DesignToken, 'file' | 'line'>;

export function tokensIn(
  node: unknown,
  locate: Locate,
  path: string[] = [],
  inheritedType?: string,
): DesignToken[] {
  if (!isPlainObject(node)) return [];
  const type = [node.$type, node.type, inheritedType].find((each) => typeof each === 'string');
  if (isToken(node)) {
    const value = node.$value ?? node.value ?? { $ref: node.$ref };
    return [{ path, ...locate(path), type, value, extensions: objectOr(node.$extensions) }];
  }
  return Object.entries(node)
    .filter(([key]) => key === '$root' || !key.startsWith('$'))
    .flatMap(([key, child]) => tokensIn(child, locate, [...path, key], type));
}

export function readJson(file: string): ReturnType<typeof parseJson> {
  try {
    const parsed = parseJson(decodeText(bytesOf(readWithinLimit(file))));
    if (parsed.conflicts[0]) throw parsed.conflicts[0];
    return parsed;
  } catch (error) {
    throw error instanceof Unreadable ? new CommandError(`${file}:${error.line}: ${error.message}`) : error;
  }
}
