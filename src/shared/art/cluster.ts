import { polar } from './geometry';
import type { MotifName } from './motif-names';
import { companionOf } from './motifs/companions';
import { drawMotif } from './motifs/draw-motif';
import { GOLD } from './palette';
import type { Scene } from './scene';
import { dust } from './scenery/particles';
import { haze, sparkle } from './shading';
import { setStage, type Stage } from './stage';
import { circle, ellipse, place, repeat } from './svg';

const BEHIND = [
  { x: -222, y: -150, scale: 0.74 },
  { x: 246, y: 20, scale: 0.6 },
  { x: 196, y: -186, scale: 0.84 },
  { x: -254, y: 14, scale: 0.46 },
];
const IN_FRONT = [
  { x: -206, y: 160, scale: 1 },
  { x: 204, y: 178, scale: 0.8 },
];

/** The motif and its companions, centred on the origin and within 320 by 280 of it. */
export function clusterLayers(stage: Stage, motif: MotifName): string {
  const { pen, random, air } = stage;
  const hero = drawMotif(stage, motif);
  const side = random.pick([1, -1]);
  const flock = (spots: typeof BEHIND): string =>
    spots
      .map(({ x, y, scale }, index) => {
        const { draw, spins } = companionOf(motif, index);
        const squash = spins ? random.between(0.62, 0.92) : 1;
        return place(
          { x: x * side, y: y + random.between(-14, 14), scale, squash, turn: random.between(-36, 36) },
          draw(stage),
        );
      })
      .join('');
  return [
    circle(0, 0, 274, haze(pen, air.light), 0.6),
    ellipse(0, 226, 190, 32, haze(pen, air.deep), 0.6),
    dust(stage, [-270, -230, 270, 220], 26, GOLD.light),
    flock(BEHIND),
    place({ y: -6, scale: 2.05, turn: random.between(-7, 7) }, hero),
    flock(IN_FRONT),
    repeat(6, (index) =>
      sparkle(
        pen,
        ...polar(random.between(170, 236), index * 60 + random.between(0, 40)),
        random.between(12, 30),
      ),
    ),
  ].join('');
}

/** The hero of a banner or card, on a transparent ground. */
export function drawCluster(scene: Scene): string {
  const stage = setStage(scene);
  return stage.pen.finish(640, 560, [place({ x: 320, y: 280 }, clusterLayers(stage, scene.motif))]);
}
