import { useState } from 'react';
import type { Operation } from '../../../shared/money/terms';
import { blanks, type FormState, type FormValues } from '../../runtime/forms/draft';
import { throwIfAny } from '../../runtime/forms/failure';
import { createRequestKey } from '../../runtime/forms/request-key';
import { amountOf } from '../../runtime/forms/typed-amount';
import { useForm } from '../../runtime/forms/use-form';
import { useMoney } from '../../runtime/money';
import { useRuntime } from '../../runtime/runtime';
import { refreshMember } from '../../runtime/session';
import { useTerms } from './amount-field';

/** A form that moves an amount. `choices` are whatever else makes it the request that it is. */
export function useMoneyForm<Choices extends object>(
  operation: Operation,
  choices: Choices,
  send: (
    input: Choices & { amount: string } & Pick<FormValues, 'paymentPassword'>,
    key: string,
  ) => Promise<unknown>,
): FormState {
  const runtime = useRuntime();
  const money = useMoney();
  const terms = useTerms(operation);
  const [withKey] = useState(createRequestKey);
  const form = useForm({
    async send(values) {
      const payload = { ...choices, amount: amountOf(values, 'amount', money, terms) };
      throwIfAny(blanks(values, operation !== 'deposit' && 'paymentPassword'));
      await withKey(payload, (key) => send({ ...payload, paymentPassword: values.paymentPassword }, key));
      for (const name of Object.keys(values)) form.change(name, '');
      void refreshMember(runtime);
    },
  });
  return form;
}
