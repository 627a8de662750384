export { advertisedPromotions } from './advertised';
export { promotionsClosedToCaller } from './listing';
export {
  addPoints,
  lockPointsAccount,
  pointHistory,
  type PointsAccount,
  readPointBalances,
  readPointsAccount,
} from './points';
export { readStockTaken, returnStock, takeStock } from './stock';
export { hasVipLevel, vipRequirement } from './vip-levels';
