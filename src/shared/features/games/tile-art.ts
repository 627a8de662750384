import { artUrl } from '@/shared/art-urls';
import { tone } from '@/shared/art/palette';
import type { Scene } from '@/shared/art/scene';
import type { Game } from './endpoints/lobby';

const colours: string[] = [];

/** A game's generated picture, and about the colour that it has. */
export function tileArt(scene: Scene): Pick<Game, 'imageUrl' | 'imageColour'> {
  return {
    imageUrl: artUrl('tile', scene),
    imageColour: (colours[scene.hue] ??= tone(scene.hue, 0.42, 0.17)),
  };
}
