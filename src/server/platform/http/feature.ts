import type { FastifyInstance } from 'fastify';
import type { Brands } from '@/server/tenants/serving/registry';
import type { Tenant } from '@/server/tenants/tenant';
import type { EndpointName, Input, Output } from '@/shared/api/endpoints';
import type { ActivityHook } from '../activity';
import type { AuditSentences } from '../audit-sentences';
import type { CallContext, Caller, LedgerHooks, PostingGuard, PostingInsert, StaffCaller } from '../context';
import type { Job } from '../jobs';
import type { PageServices } from '../pages/render-page';

/** Runs only after the system status, the token, the endpoint's gate and its request schema have all passed. */
export type Handler<N extends EndpointName> = (
  input: Input<N>,
  context: CallContext,
) => Output<N> | Promise<Output<N>>;

export type Handlers = { [N in EndpointName]: Handler<N> };

/** Makes a feature's facts true of an account that `POST /sandbox/members` is making, in its transaction. */
export type SandboxMemberHook = (
  tx: CallContext,
  member: { id: string; uplines: readonly string[] },
  input: Input<'sandboxMember'>,
) => Promise<void>;

/** `marquee go-live` moves a tenant's rows in every table to the archive, apart from these. */
export interface GoLiveExceptions {
  /** Their rows stay. */
  keptTables?: readonly string[];
  /** Their rows are deleted and not archived. */
  discardedTables?: readonly string[];
  /** Left out of the archived rows of every table. */
  credentialColumns?: readonly string[];
}

export interface ServerFeature {
  handlers?: Partial<Handlers>;
  /** Routes outside the endpoint table: files, and others' protocols. They are served whatever the system status. */
  routes?: (app: FastifyInstance, services: PageServices) => void;
  /** Describes those of its `routes` that programs call. */
  openApiPaths?: Record<string, object>;
  /** Finds whose token this is. Unless `passive`, the call counts as that person's activity. */
  authenticate?: (token: string, context: CallContext, passive: boolean) => Promise<Caller | undefined>;
  authenticateStaff?: (
    token: string,
    context: CallContext,
    passive: boolean,
  ) => Promise<StaffCaller | undefined>;
  /** Whether a tenant refuses plain JSON on the calls that are marked `encrypted`. */
  requiresEncryption?: (tenant: Tenant) => boolean;
  /** The HTML at `localhost`, which is no tenant's address, on a server started with `--sandbox`. */
  sandboxIndexPage?: (registry: Brands, port: string) => string;
  /** How the audit log shows its audited calls. The server does not start if one of them has no sentence. */
  auditSentences?: AuditSentences;
  jobs?: readonly Job[];
  postingGuard?: PostingGuard;
  postingInsert?: PostingInsert;
  onActivity?: ActivityHook;
  onSandboxMember?: SandboxMemberHook;
  /** The columns that hold values from `keys.seal`. `marquee rotate-key` seals them again. */
  sealedColumns?: readonly (readonly [table: string, column: string])[];
  goLive?: GoLiveExceptions;
  /** For `marquee ledger verify`: each rule in words, with SQL that selects the rows that break it. */
  invariants?: Readonly<Record<string, string>>;
}

export function ledgerHooksOf(features: readonly ServerFeature[]): LedgerHooks {
  return {
    guards: features.flatMap(({ postingGuard }) => postingGuard ?? []),
    inserts: features.flatMap(({ postingInsert }) => postingInsert ?? []),
  };
}
