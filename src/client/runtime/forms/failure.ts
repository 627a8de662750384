import { ApiError } from '@/shared/api/api-error';
import type { Problem, Problems } from '@/shared/forms/problem';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { ChunkError } from '../load-chunk';
import { OutsideError } from './outside-error';

/** From the server, already translated, or from a check made here. */
export type Message = string | Problem;

export interface Failure {
  /** What was thrown. It stays the same while the visitor corrects the fields. */
  cause: unknown;
  message?: Message;
  fields: Partial<Record<string, Message>>;
}

export class InvalidFields extends Error {
  constructor(readonly problems: Problems) {
    super('Some fields are not valid');
  }
}

/** The request was not carried out, because an earlier one like it succeeded and its response was lost. */
export class AlreadyDone extends Error {}

export function throwIfAny(problems: Problems): void {
  if (Object.keys(problems).length > 0) throw new InvalidFields(problems);
}

/** The `value` of an `ApiError`. With `errorCode`, only if the error has that code. */
export function refusalValue(error: unknown, errorCode?: string): Record<string, unknown> | undefined {
  if (!(error instanceof ApiError) || (errorCode && error.errorCode !== errorCode)) return undefined;
  return isPlainObject(error.value) ? error.value : {};
}

export function failureOf(cause: unknown): Failure {
  if (cause instanceof InvalidFields) return { cause, fields: cause.problems };
  if (cause instanceof AlreadyDone) return { cause, message: { key: 'amount.alreadyDone' }, fields: {} };
  if (cause instanceof ChunkError) return { cause, message: { key: 'outside.network' }, fields: {} };
  if (cause instanceof ApiError)
    return {
      cause,
      message: cause.message,
      fields: { ...(refusalValue(cause)?.fields as Failure['fields']) },
    };
  return {
    cause,
    message: { key: `outside.${cause instanceof OutsideError ? cause.kind : 'unknown'}` },
    fields: {},
  };
}
