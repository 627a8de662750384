import type { Sites } from '@/server/tenants/serving/sites';
import type { Tenant } from '@/server/tenants/tenant';
import type { EndpointName, Output } from '@/shared/api/endpoints';
import type { ProtectionCheck } from '@/shared/money/checks';
import type { ExactPosting, Move } from '@/shared/money/posting';
import type { StaffRole } from '@/shared/office/roles';
import type { SiteRenderer } from '@/shared/page-contract';
import type { Host } from '@/shared/tenant/domain';
import type { Viewer } from '@/shared/tenant/gate';
import type { SystemStatusName } from '@/shared/tenant/system-status';
import type { AuditSentences } from './audit-sentences';
import type { Db } from './db/database';
import type { Browser } from './http/browser';
import { Refusal } from './http/refusal';
import type { SelfRequest } from './http/self-request';
import type { Keyring } from './keys/keyring';

/** Who is asking, and for which brand. */
export interface Visit {
  tenant: Tenant;
  host: Host;
  protocol: 'http' | 'https';
  ip: string;
  /** An ISO 3166 code, if the brand has a source of countries and it knows this visitor's. */
  country?: string;
  status: SystemStatusName;
}

/** Whose token came with a call. */
export interface Caller {
  memberId: string;
  sessionId: string;
  viewer: Viewer;
  /** Until then, the only gated calls that answer are those marked `duringForcedChange`. */
  mustChangePassword: boolean;
}

export interface StaffCaller {
  id: string;
  /** With their family, if they belong to one: "robin@_group". No two people on a brand share it. */
  username: string;
  role: StaffRole;
  /** The id of the brand or family that the account belongs to. */
  home: string;
  tokenHash: string;
}

/** What work for one brand needs, whether a call or a job asked for it. */
export interface BrandContext extends Pick<Visit, 'tenant'> {
  db: Db;
  keys: Keyring;
  nowMs: number;
  /** For a fault that the operator should hear of, such as a provider's. Never give it a secret. */
  warn: (message: string) => void;
  requestSelf: SelfRequest;
  ledgerHooks: LedgerHooks;
  /** A made-up member, for whom a preview makes its calls. */
  standIn?: Caller;
}

/**
 * Sees each member's move before it is made, under the wallet's lock and in the posting's transaction. It refuses by
 * throwing.
 */
export type PostingGuard = (tx: BrandContext, move: Move) => Promise<void>;

/** A feature's own rows about each posting. They go in the posting's statement, so a bet makes no extra round trip. */
export interface PostingInsert {
  /** A short SQL identifier that no other feature uses. */
  name: string;
  /** An `insert`. `$1` is the tenant's id, and `rowsParameter`, such as `$5`, holds the rows as JSON text. */
  sql: (rowsParameter: string) => string;
  rowsOf: (tx: BrandContext, posting: ExactPosting) => object[];
}

/** What the features plug into the ledger. It posts nothing without a guard. */
export interface LedgerHooks {
  guards: readonly PostingGuard[];
  inserts: readonly PostingInsert[];
}

export interface Rendering {
  dispatch: Dispatch;
  renderer: SiteRenderer;
}

export interface CallContext extends Visit, BrandContext {
  language: string;
  browser: Browser;
  sites: Sites;
  /** Absent for a guest. */
  caller?: Caller;
  /** What it takes to show a preview. Absent on a call that is made in process. */
  rendering?: Rendering;
  /** Set on back-office calls. */
  staff?: StaffCaller;
  /** Every feature's. Set on back-office calls. */
  auditSentences?: AuditSentences;
  idempotencyKey?: string;
  /** Has the reply say that it is the record of an earlier request with that key. */
  markReplayed?: () => void;
  /** What the endpoint has declared. Absent on a route outside the endpoint table. */
  protection?: readonly ProtectionCheck[];
}

export function callerId({ caller }: CallContext): string {
  if (!caller) throw new Refusal(401, 'not_signed_in');
  return caller.memberId;
}

/** Inside another, it is a savepoint. */
export function inTransaction<C extends BrandContext, T>(
  context: C,
  work: (tx: C) => Promise<T>,
): Promise<T> {
  return context.db.transaction((db) => work({ ...context, db }));
}

/** The input is read only once the call is let in. */
export type Dispatch = <N extends EndpointName>(
  name: N,
  readInput: () => unknown,
  context: CallContext,
  token?: string,
) => Promise<Output<N>>;
