import { seededRandom } from '../../src/shared/seeded-random';
import { FLAG_IDS, FLAGS } from '../../src/shared/tenant/flags';
import { flag } from './folders';

export function treeOf(flags) {
  return Object.entries(flags).map(([id, on]) => flag(id, on ? '1' : '0'));
}

export function everyCombination(ids) {
  return Array.from({ length: 2 ** ids.length }, (_, bits) =>
    Object.fromEntries(ids.map((id, at) => [id, Boolean((bits >> at) & 1)])),
  );
}

const PAIRS = FLAG_IDS.flatMap((a, at) => FLAG_IDS.slice(at + 1).map((b) => [a, b]));

export function pairsIn(flags) {
  return PAIRS.map(([a, b]) => `${a}=${flags[a]} ${b}=${flags[b]}`);
}

/** Every pair of effective values but a child that is on under a parent that is off. */
export function possiblePairs() {
  return PAIRS.flatMap(([a, b]) =>
    everyCombination([a, b])
      .filter((values) => !(FLAGS[b].parent === a && values[b] && !values[a]))
      .map((values) => `${a}=${values[a]} ${b}=${values[b]}`),
  );
}

/** A few sets of effective flags that between them hold every possible pair. Each climbs from a seeded start. */
export function pairwiseSets() {
  const random = seededRandom('pairwise');
  const missing = new Set(possiblePairs());
  const gain = (flags) => pairsIn(flags).filter((pair) => missing.has(pair)).length;
  const effective = (flags) =>
    Object.fromEntries(FLAG_IDS.map((id) => [id, flags[id] && (flags[FLAGS[id].parent] ?? true)]));
  const sets = [];
  while (missing.size > 0) {
    let best = effective(Object.fromEntries(FLAG_IDS.map((id) => [id, random.pick([true, true, false])])));
    for (const id of [...FLAG_IDS, ...FLAG_IDS]) {
      const parent = FLAGS[id].parent ? { [FLAGS[id].parent]: true } : {};
      const other = effective({ ...best, ...parent, [id]: !best[id] });
      if (gain(other) > gain(best)) best = other;
    }
    if (gain(best) > 0) sets.push(best);
    for (const pair of pairsIn(best)) missing.delete(pair);
  }
  return sets;
}
