import { toAsciiDigits } from '../../../shared/digits';
import { isDecimal, toMajor, toMinor } from '../../../shared/money/amount';
import { fineToMajor } from '../../../shared/money/fine';
import { amountProblem, feeOn, type Operation, type Terms, termsOf } from '../../../shared/money/terms';
import { tooFine } from '../../../shared/money/typed-amount';
import type { BrandContext, CallContext } from './feature';
import { refusalFor } from './field-refusals';
import { Refusal } from './refusal';

export function major({ tenant }: BrandContext, minor: bigint): string {
  return toMajor(minor, tenant.currency.decimals);
}

export function fineMajor({ tenant }: BrandContext, fine: bigint): string {
  return fineToMajor(fine, tenant.currency.decimals);
}

export function brandTerms({ tenant }: BrandContext, operation: Operation): Terms {
  return termsOf(tenant.operations.wallet, operation, tenant.currency);
}

/** Zero or more. The wire has one form in every language: a guess at "1.000" could be out a thousandfold. */
export function readMinor(context: CallContext, field: string, text: string): bigint {
  const { currency } = context.tenant;
  const minor = toMinor(text, currency.decimals);
  if (minor !== undefined) return minor;
  const example = { 0: major(context, 1250n * 10n ** BigInt(currency.decimals)) };
  throw refusalFor(context, {
    [field]: isDecimal(toAsciiDigits(text).trim())
      ? tooFine(currency)
      : { key: 'problem.amount', values: example },
  });
}

/** An amount within an operation's limits. Staff name none, and have no limit or fee but the wallet's own. */
export function readAmount(
  context: CallContext,
  text: string,
  operation?: Operation,
  expectedFee?: string,
): { amountMinor: bigint; feeMinor: bigint } {
  const terms = operation ? brandTerms(context, operation) : termsOf({}, 'deposit', context.tenant.currency);
  const amountMinor = readMinor(context, 'amount', text);
  const problem = amountProblem(amountMinor, terms, context.language);
  if (problem) throw refusalFor(context, { amount: problem });
  const feeMinor = feeOn(amountMinor, terms);
  if (expectedFee && toMinor(expectedFee, terms.currency.decimals) !== feeMinor)
    throw new Refusal(409, 'fee_changed');
  return { amountMinor, feeMinor };
}
