import { artUrl } from './art-urls';

/** Each avatar's motif and hue. Members' rows name them, so none is ever removed. */
const HUES = {
  star: 290,
  crown: 75,
  gem: 210,
  clover: 150,
  rocket: 255,
  fish: 195,
  dice: 25,
  moon: 275,
  cherries: 5,
  bolt: 95,
  lotus: 335,
  football: 135,
} as const;

export type Avatar = keyof typeof HUES;

export const AVATARS = Object.keys(HUES) as Avatar[];

export function avatarUrl(avatar: Avatar): string {
  return artUrl('tile', { motif: avatar, hue: HUES[avatar], seed: 1 });
}
