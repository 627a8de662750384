import type { ErrorCode } from '@/server/platform/http/refusal';
import type { EndpointName, Endpoints, Input, Output } from '@/shared/api/endpoints';
import type { MemberInfo } from '@/shared/features/accounts/endpoints/parts';
import type { Role } from '../recording';

/** Where a flow gets the recorded parts of its answer. */
export interface FlowContext {
  flags: Readonly<Record<string, boolean>>;
  /** Whoever is signed in, or else the member. */
  member: (role?: Role) => MemberInfo;
  recorded: <N extends EndpointName>(name: N) => Output<N>;
}

type Answer<N extends EndpointName> = (context: FlowContext, input: Input<N>) => Output<N>;

/** What each of the toolbar's replies means for one call. A reply that is left out is a success. */
export interface Flow<N extends EndpointName> {
  success: Answer<N>;
  wrongCode?: ErrorCode;
  expired?: ErrorCode | Answer<N>;
  /** No limit guards it. */
  unlimited?: true;
}

type Write = { [N in EndpointName]: Endpoints[N]['method'] extends 'GET' ? never : N }[EndpointName];

/** What a feature's `story-flows.ts` exports as `FLOWS`. Each of its calls that writes must have one. */
export type Flows<Own> = { [N in Write & keyof Own]: Flow<N> } & {
  [N in EndpointName & keyof Own]?: Flow<N>;
};

export const succeeds = { success: (): object => ({}) };

export const alwaysSucceeds = { ...succeeds, unlimited: true } as const;

export const asksPaymentPassword = { wrongCode: 'wrong_payment_password' } as const;

export const givesLink = {
  success: () => ({ url: 'https://brand.example/#a-code' }),
  unlimited: true,
} as const;

export const decides = {
  success: () => ({ memberId: 'member', amount: '1' }),
  expired: 'already_decided',
} as const;
