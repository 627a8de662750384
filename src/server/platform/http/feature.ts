import type { FastifyInstance } from 'fastify';
import type { EndpointName, Input, Output } from '../../../shared/api/endpoints';
import type { StaffRole } from '../../../shared/office/roles';
import type { Check } from '../../../shared/protection/checks';
import type { Viewer } from '../../../shared/tenant/gate';
import type { Clock } from '../clock';
import type { Db } from '../db/database';
import type { Job } from '../jobs';
import type { Keyring } from '../keys/keyring';
import type { Browser } from './browser';
import type { Dispatch } from './dispatch';
import { Refusal } from './refusal';
import type { SelfRequest } from './self-request';
import type { Visit } from './visit';
import type { ActivityHook } from '../activity';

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
  username: string;
  role: StaffRole;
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
}

export interface CallContext extends Visit, BrandContext {
  language: string;
  browser: Browser;
  /** Absent for a guest. */
  caller?: Caller;
  /** Set on back-office calls. */
  staff?: StaffCaller;
  idempotencyKey?: string;
  /** Has the reply say that it is the record of an earlier request with that key. */
  markReplayed?: () => void;
  /** What the endpoint has declared. Absent on a route outside the endpoint table. */
  protection?: readonly Check[];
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

export interface ServerFeature {
  handlers?: Partial<Handlers>;
  /** Routes outside the endpoint table: files, and others' protocols. They are served whatever the system status. */
  routes?: (app: FastifyInstance, services: { db: Db; clock: Clock; dispatch: Dispatch }) => void;
  /** Describes those of its `routes` that programs call. */
  openApiPaths?: Record<string, object>;
  /** Finds whose token this is. Unless `passive`, the call counts as that person's activity. */
  authenticate?: (token: string, context: CallContext, passive: boolean) => Promise<Caller | undefined>;
  authenticateStaff?: (
    token: string,
    context: CallContext,
    passive: boolean,
  ) => Promise<StaffCaller | undefined>;
  jobs?: readonly Job[];
  onActivity?: ActivityHook;
  onSandboxMember?: SandboxMemberHook;
}
