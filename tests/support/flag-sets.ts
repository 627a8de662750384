import { FLAG_IDS, FLAGS } from '@/shared/app/definitions';
import { seededRandom } from '@/shared/seeded-random';
import { flag } from './folders';

export function treeOf(flags) {
  return Object.entries(flags).map(([id, on]) => flag(id, on ? '1' : '0'));
}

export function everyCombination(ids) {
  return Array.from({ length: 2 ** ids.length }, (_, bits) =>
    Object.fromEntries(ids.map((id, at) => [id, Boolean((bits >> at) & 1)])),
  );
}

/** Two flags and a value for each, unless that has a child on under a parent that is off. */
export const POSSIBLE_PAIRS = FLAG_IDS.flatMap((a, at) =>
  FLAG_IDS.slice(at + 1).flatMap((b) =>
    everyCombination([a, b])
      .filter((values) => !(FLAGS[b].parent === a && values[b] && !values[a]))
      .map((values) => Object.entries(values)),
  ),
);

export function holds(flags, [[a, first], [b, second]]) {
  return flags[a] === first && flags[b] === second;
}

/** A child that is turned on takes its parent with it, and a parent that is turned off its children. */
function withPair(flags, pair) {
  const changed = { ...flags, ...Object.fromEntries(pair) };
  for (const [id, on] of pair) if (on && FLAGS[id].parent) changed[FLAGS[id].parent] = true;
  return Object.fromEntries(FLAG_IDS.map((id) => [id, changed[id] && (changed[FLAGS[id].parent] ?? true)]));
}

/** Moves a missing pair into the set that loses least by it. Returns false once none is missing. */
function improve(sets, random) {
  const [missing, heldOnlyBy] = [[], sets.map(() => [])];
  for (const pair of POSSIBLE_PAIRS) {
    const first = sets.findIndex((flags) => holds(flags, pair));
    if (first < 0) missing.push(pair);
    else if (first === sets.findLastIndex((flags) => holds(flags, pair))) heldOnlyBy[first].push(pair);
  }
  if (missing.length === 0) return false;
  const wanted = random.pick(missing);
  const moves = sets.map((before, at) => {
    const flags = withPair(before, wanted);
    const held = [...missing, ...heldOnlyBy[at]].filter((pair) => holds(flags, pair));
    return { at, flags, gain: held.length - heldOnlyBy[at].length + random.between(0, 2) };
  });
  const [{ at, flags }] = moves.sort((a, b) => b.gain - a.gain);
  sets[at] = flags;
  return true;
}

/** No fewer could hold every pair of more than 15 flags. */
const FEWEST_SETS = 8;

/** As few sets of effective flags as a short, seeded search finds that between them hold every possible pair. */
export function pairwiseSets() {
  const random = seededRandom('pairwise');
  const allOn = Object.fromEntries(FLAG_IDS.map((id) => [id, true]));
  for (const sets = Array(FEWEST_SETS).fill(allOn); ; sets.push(allOn)) {
    for (let tries = 0; tries < 200; tries++) if (!improve(sets, random)) return sets;
  }
}
