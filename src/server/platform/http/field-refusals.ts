import { type Problems, REQUIRED } from '@/shared/forms/problem';
import type { AccountKey } from '@/shared/wording/translator';
import type { CallContext } from '../context';
import { wordingFor } from '../wording';
import { Refusal } from './refusal';

/**
 * `value.fields` has a message for each field at fault, and the refusal's own message names the first. A field's label
 * is the text `field.<name>`, unless `labels` gives another.
 */
export function refusalFor(
  context: CallContext,
  problems: Problems,
  labels: Partial<Record<string, string>> = {},
): Refusal {
  const t = wordingFor(context.tenant, context.language);
  const messages = Object.entries(problems).flatMap(([name, problem]) =>
    problem ? [[name, t(problem.key, problem.values)] as const] : [],
  );
  const [name = '', message = ''] = messages[0] ?? [];
  const label = labels[name] ?? t(`field.${name}` as AccountKey);
  return new Refusal(
    400,
    'invalid_input',
    { 0: label, 1: message },
    { fields: Object.fromEntries(messages) },
  );
}

export function required(context: CallContext, name: string, typed: string | undefined): string {
  if (!typed?.trim()) throw refusalFor(context, { [name]: REQUIRED });
  return typed;
}
