import { type Endpoint, takesKey } from '@/shared/api/endpoint';
import type { EndpointName, Endpoints, Input, Output } from '@/shared/api/endpoints';
import { OFFICE_API } from '@/shared/api/office-parts';
import { CsvFile } from '@/shared/api/parts';
import { type Gate, GUEST } from '@/shared/tenant/gate';
import { gateRefusal } from '@/shared/tenant/gate-refusal';
import { CLOSURES } from '@/shared/tenant/system-status';
import { auditedCall } from '../audit';
import { auditSentencesOf } from '../audit-sentences';
import type { CallContext, Dispatch, Visit } from '../context';
import type { Scope } from '../db/database';
import { withScope } from '../db/scope';
import type { Handler, Handlers, ServerFeature } from './feature';
import { MAX_KEY_LENGTH } from './idempotency';
import { checkInput } from './read-input';
import { Refusal } from './refusal';

export function enforceGate(gate: Gate | undefined, { tenant, caller }: CallContext): void {
  const refusal = gateRefusal(gate, tenant, caller?.viewer ?? GUEST);
  if (refusal) throw new Refusal(refusal.status, refusal.errorCode, undefined, refusal.value);
}

export function refuseIfClosed({ status }: Visit): void {
  if (status !== 'normal') throw new Refusal(CLOSURES[status].httpStatus, CLOSURES[status].errorCode);
}

function scopeOf(
  { takesLong, request, response }: Endpoint,
  { caller, staff }: CallContext,
  input: object,
): Scope {
  const { memberId, username, csv } = input as Record<string, unknown>;
  const subject = memberId ?? username;
  return {
    actorId: staff?.id ?? caller?.memberId,
    subjectId: typeof subject === 'string' ? subject : undefined,
    isLong: takesLong ?? (response === CsvFile || (csv === true && 'csv' in request.properties)),
  };
}

/** The one way into a handler, for HTTP calls and for pages being rendered alike. */
export function createDispatch(endpoints: Endpoints, features: readonly ServerFeature[]): Dispatch {
  const handlers = Object.assign({}, ...features.map((feature) => feature.handlers)) as Handlers;
  const unhandled = Object.keys(endpoints).filter((name) => !(name in handlers));
  if (unhandled.length > 0) throw new Error(`No feature handles ${unhandled.join(', ')}`);
  const auditSentences = auditSentencesOf(features);
  const undescribed = Object.entries<Endpoint>(endpoints).flatMap(([name, { audited }]) =>
    audited && !(name in auditSentences) ? name : [],
  );
  if (undescribed.length > 0)
    throw new Error(`No feature has an audit sentence for ${undescribed.join(', ')}`);
  const authenticate = features.find((feature) => feature.authenticate)?.authenticate;
  const authenticateStaff = features.find((feature) => feature.authenticateStaff)?.authenticateStaff;

  async function authoriseVisitor(
    endpoint: Endpoint,
    visit: CallContext,
    token?: string,
  ): Promise<CallContext> {
    const caller = token ? await authenticate?.(token, visit, endpoint.passive ?? false) : visit.standIn;
    // Even on a public call: answering as to a guest would hide from the client that it is signed out.
    if (token && !caller) throw new Refusal(401, 'session_expired');
    const context = { ...visit, caller };
    enforceGate(endpoint.gate, context);
    if (caller?.mustChangePassword && endpoint.gate?.audience && !endpoint.duringForcedChange)
      throw new Refusal(403, 'password_change_required');
    return context;
  }

  async function authoriseStaff(
    endpoint: Endpoint,
    visit: CallContext,
    token?: string,
  ): Promise<CallContext> {
    const staff = token ? await authenticateStaff?.(token, visit, endpoint.passive ?? false) : undefined;
    if (!staff) throw new Refusal(401, 'staff_signed_out');
    if (!endpoint.staff?.includes(staff.role)) throw new Refusal(403, 'staff_role_needed');
    return { ...visit, staff, auditSentences };
  }

  return async <N extends EndpointName>(
    name: N,
    readInput: () => unknown,
    visit: CallContext,
    token?: string,
  ): Promise<Output<N>> => {
    const endpoint: Endpoint = endpoints[name];
    if (!endpoint.alwaysAnswers) refuseIfClosed(visit);
    const declared = {
      ...withScope(visit, { tenantId: visit.tenant.id }),
      protection: endpoint.protection ?? [],
    };
    const context = await (endpoint.staff ? authoriseStaff : authoriseVisitor)(endpoint, declared, token);
    const { idempotencyKey: key = '' } = context;
    if (takesKey(endpoint) && (key === '' || key.length > MAX_KEY_LENGTH))
      throw new Refusal(400, 'idempotency_key_required', { 0: MAX_KEY_LENGTH });
    const input = (await readInput()) as Input<N>;
    checkInput(endpoint.request, input, { forStaff: endpoint.path.startsWith(OFFICE_API) });
    const handle = async (within: CallContext): Promise<Output<N>> =>
      (handlers[name] as Handler<N>)(input, within);
    const scoped = withScope(context, scopeOf(endpoint, context, input));
    return endpoint.audited ? auditedCall(scoped, [name, endpoint], input, handle) : handle(scoped);
  };
}
