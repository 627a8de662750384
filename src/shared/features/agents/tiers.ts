import { toMajor, toMinor } from '@/shared/money/amount';
import { SUB_MINOR_DECIMALS } from '@/shared/money/sub-minor';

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

function fromOf({ from }: Pick<Tier, 'from'>): bigint {
  return toMinor(from, SUB_MINOR_DECIMALS) ?? 0n;
}

export function rateText(millionths: bigint): string {
  return toMajor(millionths, RATE_DECIMALS).replace(/\.?0+$/, '');
}

/** The tier with the highest rate that these figures reach. */
function topTier(tiers: readonly Tier[]): Tier | undefined {
  return tiers.reduce<Tier | undefined>(
    (best, tier) => (best && rateOf(best) >= rateOf(tier) ? best : tier),
    undefined,
  );
}

function reachedTier(tiers: readonly Tier[], baseSubMinor: bigint, activeCount: number): Tier | undefined {
  return topTier(tiers.filter((tier) => baseSubMinor >= fromOf(tier) && activeCount >= tier.activeMembers));
}

/** The rate that `tiers` pay a team whose figures only just reach another tier. */
export function rateAt(tiers: readonly Tier[], other: Omit<Tier, 'rate'>): bigint {
  return rateOf(reachedTier(tiers, fromOf(other), other.activeMembers) ?? { rate: '0' });
}

/**
 * The highest downline tier that pays more than the upline's tiers at the same figures. Rates never fall as figures
 * rise, so checking each tier's threshold is enough.
 */
export function tierAbove(tiers: readonly Tier[], uplineTiers: readonly Tier[]): Tier | undefined {
  return topTier(tiers.filter((tier) => rateOf(tier) > rateAt(uplineTiers, tier)));
}

/** The tier that a team's figures reach, and what it gives, rounded down to a multiple of `unitSubMinor`. */
export function grossOn(
  tiers: readonly Tier[],
  baseSubMinor: bigint,
  activeCount: number,
  unitSubMinor: bigint,
): { tier?: Tier; grossSubMinor: bigint } {
  const tier = reachedTier(tiers, baseSubMinor, activeCount);
  return {
    tier,
    grossSubMinor: tier ? ((baseSubMinor * rateOf(tier)) / FULL_RATE / unitSubMinor) * unitSubMinor : 0n,
  };
}
