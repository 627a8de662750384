import type { TObject, TSchema } from '@sinclair/typebox';
import type { ProtectionCheck } from '../money/checks';
import type { StaffRole } from '../office/roles';
import type { FlagId } from '../tenant/flags';
import type { Gate } from '../tenant/gate';
import type { Topic } from './live-events';

export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  /** Sent in the `ModuleId` header. */
  moduleId: FlagId;
  summary: string;
  gate?: Gate;
  /** Answers during maintenance and to blocked visitors too. */
  alwaysAnswers?: boolean;
  /** The site sends its body as JWE, and a brand may insist on that. */
  encrypted?: boolean;
  /** Takes a form-encoded body as well as JSON. */
  formEncoded?: boolean;
  /** Made by a timer, so it does not keep an idle member signed in. */
  passive?: boolean;
  /** Answers a member who has yet to replace a weak or expired password. */
  duringForcedChange?: boolean;
  /** Needs an Idempotency-Key. */
  movesMoney?: boolean;
  /** The checks that it passes through. The ledger refuses to post for a call that has not declared the posting's. */
  protection?: readonly ProtectionCheck[];
  /** Needs an Idempotency-Key though it moves no money, since a repeat would do harm. */
  happensOnce?: boolean;
  /** Its body is multipart/form-data, since it has files. */
  multipart?: boolean;
  /** It takes one file of up to this size, in place of a member's few small pictures. */
  maxFileBytes?: number;
  /** The live event that makes its answer stale. */
  topic?: Topic;
  /** A back-office call, for these roles. It takes a staff token, and never a member's. */
  staff?: readonly StaffRole[];
  /** Raises the limit on its JSON body, which is then read only for signed-in staff. */
  maxBodyBytes?: number;
  /** Its queries may outlast the usual limit, as those of any CSV export may. */
  takesLong?: boolean;
  /** Written to the audit log. */
  audited?: boolean;
  /** The path's `{name}` parts, and the query string of a GET or DELETE, else the JSON body. */
  request: TObject;
  /** The `value` of a successful reply. */
  response: TSchema;
}

export function takesKey({ movesMoney, happensOnce }: Endpoint): boolean {
  return Boolean(movesMoney ?? happensOnce);
}
