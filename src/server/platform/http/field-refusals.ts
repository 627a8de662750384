import { type AccountPolicy, isCpf } from '@/shared/features/accounts/registration/check-field';
import { type Problems, REQUIRED } from '@/shared/forms/problem';
import type { AccountKey } from '@/shared/wording/translator';
import type { CallContext } from '../context';
import { wordingFor } from '../wording';
import { Refusal } from './refusal';

export function policyOf({ tenant }: CallContext): AccountPolicy {
  return { ...tenant, timeZone: tenant.identity.timeZone };
}

/** `value.fields` has a message for each field at fault, and the refusal's own message names the first. */
export function refusalFor(context: CallContext, problems: Problems): Refusal {
  const t = wordingFor(context.tenant, context.language);
  const messages = Object.entries(problems).flatMap(([name, problem]) =>
    problem ? [[name, t(problem.key, problem.values)] as const] : [],
  );
  const [name = '', message = ''] = messages[0] ?? [];
  const label = t(isCpf(name, policyOf(context)) ? 'field.cpf' : (`field.${name}` as AccountKey));
  return new Refusal(
    400,
    'invalid_input',
    { 0: label, 1: message },
    { fields: Object.fromEntries(messages) },
  );
}

export function refuseProblems(context: CallContext, problems: Problems): void {
  if (Object.keys(problems).length > 0) throw refusalFor(context, problems);
}

export function required(context: CallContext, name: string, typed: string | undefined): string {
  if (!typed?.trim()) throw refusalFor(context, { [name]: REQUIRED });
  return typed;
}
