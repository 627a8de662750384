import { toMajor, toMinor } from '../money/amount';
import { FINE_DECIMALS } from '../money/fine';

export const MAX_TIERS = 10;

export const RATE_DECIMALS = 4;

/** 100%. */
export const FULL_RATE = 1_000_000n;

/** As it is sent and stored. `from` is an amount in major units, and `rate` a percentage. */
export interface Tier {
  from: string;
  activeMembers: number;
  rate: string;
}

/** In millionths. */
function rateOf({ rate }: Pick<Tier, 'rate'>): bigint {
  return toMinor(rate, RATE_DECIMALS) ?? 0n;
}

export function rateText(millionths: bigint): string {
  return toMajor(millionths, RATE_DECIMALS).replace(/\.?0+$/, '');
}

/** The one with the highest rate. */
function topTier(tiers: readonly Tier[]): Tier | undefined {
  return tiers.reduce<Tier | undefined>(
    (best, tier) => (best && rateOf(best) >= rateOf(tier) ? best : tier),
    undefined,
  );
}

export function topRate(tiers: readonly Tier[]): bigint {
  return rateOf(topTier(tiers) ?? { rate: '0' });
}

/** The tier that a team's figures reach, and what it gives, rounded down to a multiple of `unitFine`. */
export function grossOn(
  tiers: readonly Tier[],
  baseFine: bigint,
  activeCount: number,
  unitFine: bigint,
): { tier?: Tier; grossFine: bigint } {
  const tier = topTier(
    tiers.filter(
      ({ from, activeMembers }) =>
        baseFine >= (toMinor(from, FINE_DECIMALS) ?? 0n) && activeCount >= activeMembers,
    ),
  );
  return { tier, grossFine: tier ? ((baseFine * rateOf(tier)) / FULL_RATE / unitFine) * unitFine : 0n };
}
