import type { KeyObject } from 'node:crypto';
import type { GameType, SubType } from '@/shared/game-types';

export interface ListedGame {
  gameCode: string;
  name: string;
  /** The vendor's code: up to 40 capitals, digits and "_". */
  vassalage: string;
  vendorName?: string;
  gameType: GameType;
  subType?: SubType;
  image?: string;
  new?: boolean;
  demo?: boolean;
  /** ISO 3166 codes. */
  blockedCountries?: string[];
}

export interface Launch {
  gameCode: string;
  /** Absent for a demo. */
  player?: { id: string; token: string };
  language: string;
  /** The visitor's, if it is known. */
  country?: string;
  isMobile: boolean;
  lobbyUrl: string;
}

export interface PastTransaction {
  kind: 'bet' | 'win' | 'rollback';
  id: string;
  referenceId?: string;
  gameCode: string;
  round: string;
  roundClosed: boolean;
  amountSubMinor: bigint;
  atMs: number;
  draw?: string;
  pick?: string;
  /** A bet that the member is not making now, such as the one that carries a prize. No guard or limit applies to it. */
  isRecordOnly?: boolean;
}

/** One that was listed, and cannot be booked as it stands. */
export interface UnreadTransaction {
  id: string;
  gameCode: string;
  amountSubMinor?: bigint;
  atMs?: number;
  problem: string;
}

export interface VendorWallet {
  memberId: string;
  /** The vendor's name. */
  product: string;
}

export interface Transfer extends VendorWallet {
  id: string;
  direction: 'in' | 'out';
  amountSubMinor: bigint;
}

/** How one try at a transfer went. `refused` says that this try moved nothing, and nothing about any other. */
export interface TryResult {
  outcome: 'done' | 'refused' | 'unclear' | 'unanswered';
  /** For the log and for staff. */
  answer: string;
}

/** A call that fails rejects with a `ProviderError`, except for `tryTransfer`, which says how it went. */
export interface Aggregator {
  listGames(): Promise<ListedGame[]>;
  gameUrl(launch: Launch): Promise<URL>;
  /** What verifies its calls to the seamless wallet, which are those of `protocol.ts`. */
  callbackKey(): Promise<KeyObject>;
  /** A member's play in vendors' own wallets, of which no callback tells us. */
  pastTransactions(
    memberId: string,
    fromMs: number,
    untilMs: number,
  ): Promise<{ read: PastTransaction[]; unread: UnreadTransaction[] }>;
  createWallet(wallet: VendorWallet): Promise<void>;
  /** In hundred-thousandths of the major unit. */
  vendorBalance(wallet: VendorWallet): Promise<bigint>;
  /** It must move money once for an id, however often that is sent. */
  tryTransfer(transfer: Transfer): Promise<TryResult>;
  /** Its own record of a transfer. Having none is no verdict, since a request may still be on its way. */
  checkTransfer(transfer: Transfer): Promise<'done' | 'refused' | undefined>;
}
