import { requireFields, type FormState } from '@/client/runtime/forms/draft';
import { refusalValue, throwIfAny } from '@/client/runtime/forms/failure';
import { withRequestKey } from '@/client/runtime/forms/request-key';
import { amountOf } from '@/client/runtime/forms/typed-amount';
import { useForm } from '@/client/runtime/forms/use-form';
import { useUnknownOutcomeError } from '@/client/runtime/forms/use-paying-call';
import { useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import type { Operation } from '@/shared/features/wallet/terms';
import { toMajor, toMinor } from '@/shared/money/amount';
import { feeOn } from '@/shared/money/terms';
import { useTerms } from './amount-field';

interface Entered {
  amount: string;
  expectedFee: string;
  paymentPassword?: string;
}

/** A form that moves an amount. `choices` are whatever else makes it the request that it is. */
export function useMoneyForm<Choices extends object>(
  operation: Operation,
  choices: Choices,
  send: (input: Choices & Entered, key: string) => Promise<unknown>,
): FormState {
  const explained = useUnknownOutcomeError();
  const runtime = useRuntime();
  const money = useMoney();
  const terms = useTerms(operation);
  const { decimals } = money.currency;
  const form = useForm({
    async send(values) {
      const amount = amountOf(values, 'amount', money, terms);
      throwIfAny(requireFields(values, operation !== 'deposit' && 'paymentPassword'));
      const expectedFee = toMajor(feeOn(toMinor(amount, decimals) ?? 0n, terms), decimals);
      const input = { ...choices, amount, expectedFee, paymentPassword: values.paymentPassword };
      try {
        await withRequestKey([runtime.store.getState().member?.id, operation, choices, amount], (key) =>
          send(input, key),
        );
      } catch (error) {
        if (refusalValue(error, 'fee_changed'))
          await runtime.queries.invalidateQueries({ queryKey: ['status'] });
        throw operation === 'deposit' ? error : explained(error);
      } finally {
        void refreshMember(runtime);
      }
      for (const name of Object.keys(values)) form.change(name, '');
    },
  });
  return form;
}
