import type { Endpoint } from '../../../shared/api/endpoint';
import { type EndpointName, ENDPOINTS, type Output } from '../../../shared/api/endpoints';
import { type Gate, GUEST } from '../../../shared/tenant/gate';
import { gateRefusal } from '../../../shared/tenant/gate-refusal';
import { CLOSURES } from '../../../shared/tenant/system-status';
import type { CallContext, Handler, Handlers, ServerFeature } from './feature';
import { checkInput } from './read-input';
import { Refusal } from './refusal';

/** The input is read only once the call is let in. */
export type Dispatch = <N extends EndpointName>(
  name: N,
  readInput: () => unknown,
  context: CallContext,
  token?: string,
) => Promise<Output<N>>;

export function enforceGate(gate: Gate | undefined, { tenant, caller }: CallContext): void {
  const refusal = gateRefusal(gate, tenant, caller?.viewer ?? GUEST);
  if (refusal) throw new Refusal(refusal.status, refusal.errorCode, undefined, refusal.value);
}

/** The one way into a handler, for HTTP calls and for pages being rendered alike. */
export function createDispatch(features: readonly ServerFeature[]): Dispatch {
  const handlers = Object.assign({}, ...features.map((feature) => feature.handlers)) as Handlers;
  const unhandled = Object.keys(ENDPOINTS).filter((name) => !(name in handlers));
  if (unhandled.length > 0) throw new Error(`No feature handles ${unhandled.join(', ')}`);
  const authenticate = features.find((feature) => feature.authenticate)?.authenticate;

  return async <N extends EndpointName>(
    name: N,
    readInput: () => unknown,
    visit: CallContext,
    token?: string,
  ): Promise<Output<N>> => {
    const endpoint: Endpoint = ENDPOINTS[name];
    if (visit.status !== 'normal' && !endpoint.alwaysAnswers) {
      const { httpStatus, errorCode } = CLOSURES[visit.status];
      throw new Refusal(httpStatus, errorCode);
    }
    const caller = token ? await authenticate?.(token, visit, endpoint.passive ?? false) : undefined;
    // Even on a public call: answering as to a guest would hide from the client that it is signed out.
    if (token && !caller) throw new Refusal(401, 'session_expired');
    const context = { ...visit, caller };
    enforceGate(endpoint.gate, context);
    if (caller?.mustChangePassword && endpoint.gate?.audience && !endpoint.duringForcedChange)
      throw new Refusal(403, 'password_change_required');
    const input = await readInput();
    checkInput(endpoint.request, input);
    const handler: Handler<N> = handlers[name];
    return handler(input as Parameters<Handler<N>>[0], context);
  };
}
