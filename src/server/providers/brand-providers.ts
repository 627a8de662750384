import type { BrandContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import type { Aggregator } from './aggregator/contract';
import type { Cashier } from './cashier/contract';
import { type PhoneTokenVerifier, ProviderError } from './contracts';
import type { Services } from './define-provider';

function notEnabled({ warn }: BrandContext, why: string): Refusal {
  warn(why);
  return new Refusal(502, 'provider_not_enabled');
}

/** The brand's service of this kind. Undefined if it does without one. */
export function providerFor<Kind extends keyof Services>(
  context: BrandContext,
  kind: Kind,
): Services[Kind] | undefined {
  const { providers, identity } = context.tenant;
  const chosen = providers[kind];
  if (!chosen) return undefined;
  if (!chosen.create) throw notEnabled(context, `This server lacks the brand's "${kind}" provider`);
  if (chosen.sandbox && identity.live)
    throw notEnabled(context, `A live brand cannot use a sandbox "${kind}" provider`);
  return chosen.create(context as never) as Services[Kind];
}

/** For a kind that every brand has, or one that a gate has already asked for. */
export function requiredProvider<Kind extends keyof Services>(
  context: BrandContext,
  kind: Kind,
): Services[Kind] {
  const service = providerFor(context, kind);
  if (!service) throw notEnabled(context, `The brand has no "${kind}" provider`);
  return service;
}

export function aggregatorFor(context: BrandContext): Aggregator {
  return requiredProvider(context, 'aggregator');
}

/** Undefined unless the browser has the SMS provider send the code. */
export function phoneTokensFor(context: BrandContext): PhoneTokenVerifier | undefined {
  const sms = requiredProvider(context, 'sms');
  return 'verify' in sms ? sms : undefined;
}

/** Rejects with a `ProviderError` if its secret cannot be read. */
export async function cashierFor(context: BrandContext): Promise<Cashier | undefined> {
  return providerFor(context, 'cashier');
}

const OUTAGES = {
  quota: 'provider_quota',
  notEnabled: 'provider_not_enabled',
  unavailable: 'provider_unavailable',
} as const;

/** For work that can go on without a provider: its failure is logged, and gives undefined. */
export async function unlessFailing<T>(context: BrandContext, answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    return void context.warn(error.message);
  }
}

/** Turns a provider's failure into a refusal. `ifRejected` is for when what the visitor gave is at fault. */
export async function askProvider<T>(
  context: BrandContext,
  answer: Promise<T>,
  ifRejected: () => Refusal,
): Promise<T> {
  try {
    return await answer;
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    if (error.kind === 'rejected') throw ifRejected();
    context.warn(error.message);
    throw new Refusal(502, OUTAGES[error.kind]);
  }
}
