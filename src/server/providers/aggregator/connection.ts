import type { KeyObject } from 'node:crypto';
import type { BrandContext } from '@/server/platform/context';
import type { ServiceAnswer } from '../call-service';
import { ProviderError } from '../contracts';
import { OPERATOR_API, postSigned } from './protocol';

/** A brand's account with an aggregator that speaks the operator API. */
export interface Connection {
  context: BrandContext;
  /** A path alone is on this server. */
  url: string;
  operatorId: number;
  /** What signs our calls. */
  ourKey: () => Promise<KeyObject>;
  /** What verifies the aggregator's. */
  theirKey: () => Promise<KeyObject>;
}

/** Resolves for any status. */
export async function sendToAggregator(
  { context, url, operatorId, ourKey }: Connection,
  path: string,
  message: object,
): Promise<ServiceAnswer> {
  const address = url.replace(/\/$/, '') + OPERATOR_API + path;
  return postSigned(context, address, await ourKey(), { operator_id: operatorId, ...message });
}

export async function callAggregator(
  connection: Connection,
  path: string,
  message: object,
): Promise<Record<string, unknown>> {
  const { ok, status, body } = await sendToAggregator(connection, path, message);
  if (!ok) throw new ProviderError('unavailable', `The game aggregator answered ${path} with ${status}`);
  return body;
}
