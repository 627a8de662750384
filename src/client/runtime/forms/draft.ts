import { ApiError } from '@/shared/api/api-error';
import { type Problems, REQUIRED } from '@/shared/forms/problem';
import { type Failure, failureOf } from './failure';

/** What has been typed, by field name. A ticked box is "on". */
export type FormValues = Readonly<Partial<Record<string, string>>>;

/** What every form holds, whether a machine or a hook keeps it. */
export interface Draft {
  values: FormValues;
  failure?: Failure;
}

/** The state and actions that a form's fields use. */
export interface FormState extends Draft {
  busy: boolean;
  change: (name: string, value: string) => void;
  submit: () => void;
  /** Shows a failure from something beside the form's own submit, such as sending a code. */
  fail: (error: unknown) => void;
}

export type DraftEvent =
  | { type: 'change'; name: string; value: string }
  | { type: 'fail'; error: unknown }
  | { type: 'submit' };

export function requireFields(values: FormValues, ...names: (string | false)[]): Problems {
  return Object.fromEntries(
    names.flatMap((name) => (name && !values[name]?.trim() ? [[name, REQUIRED]] : [])),
  );
}

export function edited({ values, failure }: Draft, name: string, value: string): Draft {
  return {
    values: { ...values, [name]: value },
    failure: failure && { cause: failure.cause, fields: { ...failure.fields, [name]: undefined } },
  };
}

/** Keeps every value except the captcha: the server allows each picture one try. */
export function failed({ values }: Draft, error: unknown): Draft {
  return {
    values: error instanceof ApiError ? { ...values, captcha: '' } : values,
    failure: failureOf(error),
  };
}

/** The transition that a machine takes when a step fails. */
export const backToForm = {
  target: 'editing',
  actions: { type: 'showFailure', params: ({ event }: { event: { error: unknown } }) => event.error },
} as const;

/** The state of a form that a machine drives. */
export function formOf(
  { values, failure }: Draft,
  busy: boolean,
  send: (event: DraftEvent) => void,
): FormState {
  return {
    values,
    failure,
    busy,
    change: (name, value) => send({ type: 'change', name, value }),
    submit: () => send({ type: 'submit' }),
    fail: (error) => send({ type: 'fail', error }),
  };
}
