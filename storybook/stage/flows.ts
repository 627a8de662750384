import type { EndpointName, Endpoints, Input, Output } from '@/shared/api/endpoints';
import type { FlowReply } from '../globals';
import type { Flow, FlowContext, Flows } from './flow';
import type { Refused } from './setup';

export const FLOWS = Object.assign(
  {},
  ...Object.values(
    import.meta.glob('../../src/client/features/*/story-flows.ts', { eager: true, import: 'FLOWS' }),
  ),
) as Flows<Endpoints>;

const CODE_REFUSALS = { wrongCode: 'invalid_code', expired: 'code_expired' } as const;

/** Undefined for a call that is no part of a flow. */
export function flowReply<N extends EndpointName>(
  name: N,
  input: Input<N>,
  reply: FlowReply,
  context: FlowContext,
): Refused | { answer: Output<N> } | undefined {
  const flow = FLOWS[name] as Flow<N> | undefined;
  if (!flow) return undefined;
  if (reply === 'success' || flow.unlimited) return { answer: flow.success(context, input) };
  if (reply === 'lockedOut') return { refuse: 'too_many_requests', status: 429 };
  if ('verificationCode' in input && input.verificationCode)
    return { refuse: CODE_REFUSALS[reply], field: 'verificationCode' };
  const outcome = flow[reply] ?? flow.success;
  return typeof outcome === 'string' ? { refuse: outcome } : { answer: outcome(context, input) };
}
