import type { Purpose } from './purposes';

/** One change to one member's money, before it is made. */
export interface Move {
  purpose: Purpose;
  reference: string;
  memberId: string;
  /** Below zero when it takes. */
  amountSubMinor: bigint;
  availableSubMinor: bigint;
  /** What is about to be taken from a deposit. */
  feeSubMinor?: bigint;
}
