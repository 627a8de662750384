import { artUrl } from '@/shared/art-urls';
import type { MotifName } from '@/shared/art/motif-names';

export const VIETNAMESE_VENDOR = 'TCG_LOTTO_VN';

export const SOUTH_EAST_ASIAN_VENDOR = 'TCG_SEA';

/** The families of lottery that have a picture of their own, in every prize mode. */
const LOTTERY_GROUPS = {
  SSC: ['balls', 255],
  '11X5': ['star', 30],
  PK10: ['rocket', 290],
  LHC: ['clover', 150],
  LF: ['dice', 200],
} as const satisfies Record<string, [MotifName, hue: number]>;

export function isLotteryGroup(code: string): code is keyof typeof LOTTERY_GROUPS {
  return Object.hasOwn(LOTTERY_GROUPS, code);
}

export function groupImageUrl(gameGroupCode: string): string {
  const [motif, hue] = LOTTERY_GROUPS[isLotteryGroup(gameGroupCode) ? gameGroupCode : 'SSC'];
  return artUrl('cluster', { motif, hue, seed: 1 });
}
