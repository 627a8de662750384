import { type Gate, type GatedBrand, isOffered } from '@/shared/tenant/gate';

/** Promotions keep members' points. A feature in which points are spent turns them on, with a `pointEarning` value. */
export interface PointEarning {
  /** While it is shut, no points are earned or promised. */
  gate: Gate;
  validBetPerPoint?: string;
}

export type BrandWithPoints = GatedBrand & { pointEarning?: PointEarning };

/** Undefined where points could not be spent. */
export function pointEarningOf(brand: BrandWithPoints): PointEarning | undefined {
  return isOffered(brand.pointEarning?.gate, brand) ? brand.pointEarning : undefined;
}
