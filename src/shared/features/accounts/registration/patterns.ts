import { patternFlags } from '@/shared/forms/pattern-flags';
import type { FieldRule, PatternId } from './fields';

const PATTERNS: Record<PatternId, RegExp> = {
  any: /^/,
  letterFirst: /^[A-Za-z][A-Za-z\d]*$/,
  chineseDigits: /^[\p{sc=Han}\d]+$/u,
  email: /^[^\s@<>(),;:"\\]+@[\p{L}\p{M}\d-]+(\.[\p{L}\p{M}\d-]+)+$/u,
  lettersOrDigits: /^[A-Za-z\d]+$/,
  lettersAndDigits: /^(?=.*[A-Za-z])(?=.*\d)[A-Za-z\d]+$/,
  digits: /^\d+$/,
  withUppercase: /^(?=.*[A-Z])(?=.*\d)[A-Za-z\d]+$/,
  englishName: /^[A-Za-z ]+$/,
  noSpaces: /^\S+$/,
  chinesePunctuation: /^[\p{sc=Han}\p{P}]+$/u,
  dateYmd: /^\d{4}-\d\d-\d\d$/,
  dateMdy: /^\d\d-\d\d-\d{4}$/,
  korean: /^[\p{sc=Hangul} ]+$/u,
  thai: /^[\p{sc=Thai} ]+$/u,
  thaiOrEnglish: /^[\p{sc=Thai}A-Za-z ]+$/u,
  uppercaseName: /^[A-Z ]+$/,
  lettersDigitsSymbols: /^[!-~]+$/,
  strong: /^(?=.*\p{Lu})(?=.*\p{Ll})(?=.*\d)(?=.*[\p{P}\p{S}])/u,
};

/**
 * An older browser cannot compile some patterns, such as one that looks behind, and leaves the check to the server.
 * The server always can, since it serves no brand whose pattern it could not.
 */
function compiled(source: string): RegExp | undefined {
  try {
    return new RegExp(`^(?:${source})$`, patternFlags(source));
  } catch {
    return undefined;
  }
}

export function matchesPattern(
  text: string,
  { patternId, acceptedPattern }: Pick<FieldRule, 'patternId' | 'acceptedPattern'>,
): boolean {
  if (acceptedPattern === '*') return true;
  if (!acceptedPattern) return PATTERNS[patternId].test(text);
  return compiled(acceptedPattern)?.test(text) ?? true;
}
