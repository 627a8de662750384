import { drawMotif } from './motifs/draw-motif';
import type { Scene } from './scene';
import { setStage } from './stage';
import { place } from './svg';

/** A motif alone, as on a slot's reel. */
export function drawSymbol(scene: Scene): string {
  const stage = setStage(scene);
  return stage.pen.finish(240, 240, [place({ x: 120, y: 120 }, drawMotif(stage, scene.motif))]);
}
