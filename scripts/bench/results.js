const ROUNDS = 5;
const SECONDS = 3;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Two measures take turns, and the round with the median ratio is kept, so that a noisy moment favours neither. */
export async function inTurns(ours, baseline) {
  for (const warmUp of [ours, baseline]) await warmUp(1);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push([await ours(SECONDS), await baseline(SECONDS)]);
  return rounds.sort(([a, b], [c, d]) => a / b - c / d)[ROUNDS >> 1];
}

function ratio(name, [ours, baseline], unit) {
  const figures = [ours, baseline].map((figure) =>
    figure.toLocaleString('en', { maximumSignificantDigits: 3 }),
  );
  return { name, result: `${(ours / baseline).toFixed(2)}× (${figures.join(' and ')} ${unit})` };
}

export function atLeast(target, name, pair, unit) {
  return { ...ratio(name, pair, unit), target: `${target}× or more`, met: pair[0] / pair[1] >= target };
}

export function atMost(target, name, pair, unit) {
  return { ...ratio(name, pair, unit), target: `${target}× or less`, met: pair[0] / pair[1] <= target };
}

export function exactly(target, name, count) {
  return { name, result: String(count), target: String(target), met: count === target };
}
