import type { Purpose } from './purposes';

/** The two parts of a member's wallet. Held money cannot be spent. The names are stored. */
export type MemberAccount = 'available' | 'held';

/** The other side of members' money. These have no balance row, so no posting waits for one. The names are stored. */
export type HouseAccount =
  | 'deposits'
  | 'payouts'
  | 'fees'
  | 'adjustments'
  | 'games'
  | 'gameWallets'
  | 'commission'
  | 'rewards';

/** One account's side of a posting. A negative amount takes money from the account. */
export type Leg = { amountMinor: bigint } & (
  | { account: MemberAccount; memberId: string }
  | { account: HouseAccount; memberId?: undefined }
);

/** Why money moves. */
export interface Cause {
  purpose: Purpose;
  /** The id of the deposit, withdrawal, bet or request that the money moves for. */
  reference: string;
  /** Shown to the member. */
  note?: string;
}

export interface Posting extends Cause {
  /** They sum to zero. A leg of zero, such as a fee that is not charged, is dropped. */
  legs: readonly Leg[];
  /** For a deposit: the fee that the next posting will take from it. */
  feeMinor?: bigint;
}

/**
 * A posting whose legs also give their amounts in sub-minor units. The two differ only for a game vendor's amount with
 * a fraction of a minor unit: the journal gets `amountMinor`, and the wallet's remainder gets the difference.
 */
export interface ExactPosting extends Posting {
  legs: readonly (Leg & { amountSubMinor: bigint })[];
}

/** What a posting is about to do to one member's money, as a guard sees it. */
export interface Move extends Pick<Cause, 'purpose' | 'reference'> {
  memberId: string;
  /** Negative when money is taken. */
  amountSubMinor: bigint;
  /** The available balance before the move. */
  availableSubMinor: bigint;
  /** For a deposit: the fee that is about to be taken from it. */
  feeSubMinor: bigint;
}
