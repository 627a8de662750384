import { backdropLayers } from './backdrop';
import { clusterLayers } from './cluster';
import type { Scene } from './scene';
import { setStage } from './stage';
import { place } from './svg';

/** An Open Graph picture whose left side is left free for the brand's icon or logo. */
export function drawShareCard(scene: Scene): string {
  const stage = setStage(scene);
  const { pen } = stage;
  return pen.finish(1200, 630, [
    place({ x: -370 }, backdropLayers(stage, scene.seed)),
    place({ x: 850, y: 315 }, clusterLayers(setStage(scene, pen), scene.motif)),
  ]);
}
