import { createRequire } from 'node:module';
import type * as Recheck from 'recheck';
import { patternFlags } from '@/shared/forms/pattern-flags';
import { messageOf } from '@/shared/tenant/findings';
import { countPaths, withUnboundedRepeats } from './counted-repeats';
import { Unreadable } from './unreadable';

/** Fields hold at most 255 characters, so cubic time is still a few milliseconds. Common e-mail patterns need it. */
const MAX_DEGREE = 3;

/** Backtracking through this many paths takes a few milliseconds too. */
const MAX_PATHS = 100_000;

/** Each further power of the input's length counts as this many times the paths. */
const PATHS_PER_DEGREE = 100;

const LOOKAROUND = /\(\?<?[=!]((?:\\.|\[(?:\\.|[^\]\\])*\]|[^()\\[]|\([^()]*\))*)\)/g;

/** The analyser is large, and most brands have no pattern of their own, so it loads on first use. */
function analyser(): typeof Recheck {
  process.env.RECHECK_SYNC_BACKEND = 'pure';
  return createRequire(import.meta.url)('recheck') as typeof Recheck;
}

/** The power of the input's length that matching can take. */
function degreeOf(source: string, flags: string): number {
  const result = analyser().checkSync(`^(?:${source})$`, flags, { checker: 'automaton', timeout: 3000 });
  if (result.status !== 'vulnerable') return result.status === 'safe' ? 1 : Infinity;
  return result.complexity.type === 'polynomial' ? result.complexity.degree : Infinity;
}

/**
 * To the analyser a counted repeat takes constant time, even `(a?){40}` with its trillion ways to fail. So it is given
 * unbounded repeats in place of the wide ones, and in place of the others too if those leave many paths.
 */
function isBounded(source: string, flags: string): boolean {
  const degree = degreeOf(withUnboundedRepeats(source, flags, 'wide'), flags);
  if (degree > MAX_DEGREE) return false;
  if (countPaths(source, flags) * PATHS_PER_DEGREE ** (degree - 1) <= MAX_PATHS) return true;
  const unbounded = withUnboundedRepeats(source, flags, 'all');
  return countPaths(unbounded, flags) <= MAX_PATHS && degreeOf(unbounded, flags) <= MAX_DEGREE;
}

/** Refuses a regular expression that is invalid, or that some input would make run for too long. */
export function checkPattern(source: string): void {
  const flags = patternFlags(source);
  try {
    new RegExp(source, flags);
  } catch (error) {
    throw new Unreadable(`is not a regular expression (${messageOf(error).replace(/^.*: /, '')}).`);
  }
  // The analyser cannot see into a lookaround, so each is checked as a pattern of its own.
  const pieces = [
    source.replace(LOOKAROUND, '(?:)'),
    ...Array.from(source.matchAll(LOOKAROUND), ([, body = '']) => body),
  ];
  if (!pieces.every((piece) => isBounded(piece, flags))) {
    throw new Unreadable(
      'can backtrack without bound, so a crafted input could stall the server. ' +
        'Remove nested or overlapping repeats such as (a+)+ or (a?){40}, and back-references.',
    );
  }
}
