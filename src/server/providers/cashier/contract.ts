/** A payment page that takes signed orders and sends signed notices, as `protocol.ts` has them. */
export interface Cashier {
  /** Its page. The sandbox's is on the brand's own site, so that one is only a path. */
  url: string;
  secret: string;
}
