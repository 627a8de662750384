import { dots } from '../geometry';
import { GOLD, WHITE } from '../palette';
import type { Stage } from '../stage';
import { circle, line, path, place, repeat, type Point } from '../svg';

export type Area = readonly [left: number, top: number, right: number, bottom: number];

function pointIn({ random }: Stage, [left, top, right, bottom]: Area): Point {
  return [Math.round(random.between(left, right)), Math.round(random.between(top, bottom))];
}

export function dust(stage: Stage, area: Area, count: number, colour = WHITE): string {
  const layer = (share: number): string =>
    dots(Array.from({ length: Math.round(count * share) }, () => pointIn(stage, area)));
  return line(layer(0.7), colour, 1.6, 0.6) + line(layer(0.3), colour, 3, 0.85);
}

export function bokeh(stage: Stage, area: Area, count: number, size: number): string {
  const { pen, random, air } = stage;
  const lens = pen.radial({}, [0, air.shine, 0.5], [0.7, air.shine, 0.3], [1, air.shine, 0]);
  return repeat(count, () =>
    circle(...pointIn(stage, area), Math.round(random.between(0.25, 1) * size), lens),
  );
}

export function confetti(stage: Stage, area: Area, count: number, size: number): string {
  const { random, accent, second } = stage;
  return repeat(count, () => {
    const [x, y] = pointIn(stage, area);
    return place(
      { x, y, turn: Math.round(random.between(0, 180)), scale: size * random.between(0.5, 1) },
      path('M-6-3Q0-6 6-2V4Q0 0-6 3Z', random.pick([GOLD.light, GOLD.base, accent.light, second.light])),
    );
  });
}
