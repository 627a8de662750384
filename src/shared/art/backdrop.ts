import { backdropStyleOf } from '../art-urls';
import { box } from './geometry';
import type { Scene } from './scene';
import { FOCUS, LIT_BACKDROPS } from './scenery/backdrop-styles';
import { FLAT_BACKDROPS } from './scenery/flat-backdrops';
import { haze } from './shading';
import { setStage, type Stage } from './stage';
import { ellipse, path } from './svg';

export function backdropLayers(stage: Stage, seed: number): string {
  const style = backdropStyleOf(seed);
  if (style === 'stadium' || style === 'engraving') return FLAT_BACKDROPS[style](stage);
  const { pen, air } = stage;
  const whole = box(0, 0, 1600, 640);
  // The veil is what keeps white text readable on the left, whatever a style draws beneath it.
  const veil = pen.linear(
    'across',
    [0, air.deep, 0.9],
    [0.36, air.deep, 0.82],
    [0.55, air.deep, 0.62],
    [0.64, air.deep, 0.22],
    [0.74, air.deep, 0],
  );
  return [
    path(whole, air.dark),
    ellipse(FOCUS.x, FOCUS.y, 1000, 680, haze(pen, air.base)),
    ellipse(FOCUS.x, FOCUS.y, 460, 380, haze(pen, air.light), 0.6),
    LIT_BACKDROPS[style](stage),
    path(whole, veil),
    ellipse(160, 660, 760, 380, haze(pen, air.dark), 0.8),
  ].join('');
}

/** An opaque banner background. `backdropSeed` gives the seed of a style. */
export function drawBackdrop(scene: Scene): string {
  const stage = setStage(scene);
  return stage.pen.finish(1600, 640, [backdropLayers(stage, scene.seed)], {
    preserveAspectRatio: 'xMidYMid slice',
  });
}
