import { box, polar } from './geometry';
import type { MotifName } from './motif-names';
import { companionOf } from './motifs/companions';
import { drawMotif } from './motifs/draw-motif';
import type { Scene } from './scene';
import { drawMedallion } from './scenery/medallions';
import { drawGround } from './scenery/tile-grounds';
import { haze, sparkle } from './shading';
import { setStage, type Stage } from './stage';
import { circle, ellipse, path, place, repeat } from './svg';

function drawCompanions(stage: Stage, motif: MotifName): string {
  const { random } = stage;
  const { draw, spins } = companionOf(motif, random.pick([0, 0, 1]));
  const token = draw(stage);
  const side = random.pick([1, -1]);
  return [42, -48, 128, -130]
    .slice(0, random.pick([2, 3, 4]))
    .map((angle) => {
      const [x, y] = polar(random.between(132, 144), side * (angle + random.between(-10, 10)));
      const turn = Math.round(random.between(-45, 45));
      return place(
        { x, y, turn, scale: random.between(0.28, 0.44), squash: spins ? random.between(0.6, 1) : 1 },
        token,
      );
    })
    .join('');
}

/** A game tile. The page writes the title over the bottom 30%, which is kept deep and calm. */
export function drawTile(scene: Scene): string {
  const stage = setStage(scene);
  const { pen, random, air } = stage;
  const hero = drawMotif(stage, scene.motif);
  const sky = pen.radial({ cy: 0.36, r: 0.8 }, [0, air.light], [0.42, air.base], [1, air.dark]);
  return pen.finish(300, 400, [
    path(box(0, 0, 300, 400), sky),
    place(
      { x: 150, y: 160 },
      drawGround(stage, scene.motif),
      circle(0, -6, 150, haze(pen, air.shine), 0.7),
      place({ scale: 1.06 }, drawMedallion(stage, scene.motif)),
    ),
    path(
      box(0, 200, 300, 200),
      pen.linear('down', [0, air.deep, 0], [0.45, air.deep, 0.82], [0.8, air.deep]),
    ),
    place(
      { x: 150, y: 164 },
      ellipse(4, 72, 130, 70, haze(pen, air.deep), 0.7),
      drawCompanions(stage, scene.motif),
      place({ turn: random.between(-9, 9), scale: random.between(1.06, 1.14) }, hero),
      repeat(3, (index) =>
        sparkle(
          pen,
          ...polar(random.between(84, 120), index * 105 - 130 + random.between(0, 50)),
          random.between(8, 17),
        ),
      ),
    ),
  ]);
}
