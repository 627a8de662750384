import type { Static } from '@sinclair/typebox';
import type { Declared } from '../definitions/declared';

/** Every call. Validation, the gate, the typed client and the OpenAPI document all come from this table. */
export type Endpoints = Declared<'endpoints'>;

export type EndpointName = keyof Endpoints;
export type Input<N extends EndpointName> = Static<Endpoints[N]['request']>;
export type Output<N extends EndpointName> = Static<Endpoints[N]['response']>;

/** Makes a call: over HTTP in a browser, in process while a page is rendered. Rejects with an `ApiError`. */
export type Api = <N extends EndpointName>(
  name: N,
  input: Input<N>,
  idempotencyKey?: string,
  /** Only the back office reports it. */
  onUploadProgress?: (event: { progress?: number }) => void,
) => Promise<Output<N>>;
