import { toMajor } from '../../../shared/money/amount';
import { amountProblem, type Terms } from '../../../shared/money/terms';
import { readTypedAmount } from '../../../shared/money/typed-amount';
import type { Money } from '../money';
import type { FormValues } from './draft';
import { InvalidFields } from './failure';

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
