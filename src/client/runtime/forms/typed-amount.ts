import { toMajor } from '@/shared/money/amount';
import { amountProblem, type Terms } from '@/shared/money/terms';
import { readTypedAmount } from '@/shared/money/typed-amount';
import { type Money, useMoney } from '../money';
import { useAccountWording } from '../use-account-wording';
import type { FormValues } from './draft';
import { InvalidFields } from './failure';

/** Returns the hint for an amount field: the amount that its text is parsed as, if any. */
export function useAmountHint(): (typed: string | undefined) => string | undefined {
  const t = useAccountWording();
  const { currency, numbers, text } = useMoney();
  return (typed = '') => {
    const minor = readTypedAmount(typed, currency, numbers);
    return typeof minor === 'bigint'
      ? t('gameWallet.understood', { 0: text(toMajor(minor, currency.decimals)) })
      : undefined;
  };
}

/** A field's amount in the wire's form. It throws `InvalidFields`, which a form shows under that field. */
export function amountOf(
  values: FormValues,
  name: string,
  { currency, numbers }: Money,
  terms?: Terms,
): string {
  const minor = readTypedAmount(values[name] ?? '', currency, numbers);
  if (typeof minor !== 'bigint') throw new InvalidFields({ [name]: minor });
  const problem = terms && amountProblem(minor, terms, numbers);
  if (problem) throw new InvalidFields({ [name]: problem });
  return toMajor(minor, currency.decimals);
}
