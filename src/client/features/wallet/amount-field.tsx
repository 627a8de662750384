import type { ReactNode } from 'react';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { Field } from '@/client/runtime/forms/field';
import { Amount, useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { Figure, FigureLines } from '@/client/ui/figures';
import { type Operation, finalWithdrawalTerms, termsOf } from '@/shared/features/wallet/terms';
import { MAX_AMOUNT_MINOR, toMajor, toMinor } from '@/shared/money/amount';
import { amountProblem, feeOn, type Terms } from '@/shared/money/terms';
import { readTypedAmount } from '@/shared/money/typed-amount';
import { useHiddenBalance } from './use-hidden-balance';

export function useTerms(operation: Operation): Terms {
  const { currency } = useMoney();
  const terms = termsOf(useSite().operations.wallet, operation, currency);
  const { restriction, withdrawOnly } = useMemberApi('protection', {});
  const { available } = useMemberApi('balance', {});
  const isFinalWithdrawal = operation === 'withdrawal' && Boolean(restriction ?? withdrawOnly);
  return isFinalWithdrawal ? finalWithdrawalTerms(terms, toMinor(available, currency.decimals) ?? 0n) : terms;
}

function useLimitsText({ minMinor, maxMinor, currency }: Terms): string | undefined {
  const t = useAccountWording();
  const { text } = useMoney();
  const [min, max] = [text(toMajor(minMinor, currency.decimals)), text(toMajor(maxMinor, currency.decimals))];
  if (maxMinor === MAX_AMOUNT_MINOR) return minMinor > 1n ? t('amount.atLeast', { 0: min }) : undefined;
  return minMinor > 1n ? t('amount.between', { 0: min, 1: max }) : t('amount.atMost', { 0: max });
}

interface Props {
  operation: Operation;
  available?: string;
  netLabel?: string;
  /** Goes between the field and what was understood of it. */
  children?: ReactNode;
}

/** An amount with the brand's limits, and under it what was understood and what is left after the fee. */
export function AmountField({ operation, available, netLabel, children }: Props): ReactNode {
  const t = useAccountWording();
  const { currency, numbers, text } = useMoney();
  const terms = useTerms(operation);
  const [hidden] = useHiddenBalance();
  const minor = readTypedAmount(useCurrentForm().values.amount ?? '', currency, numbers);
  const hint = [available && !hidden && t('amount.available', { 0: text(available) }), useLimitsText(terms)]
    .filter(Boolean)
    .join(' ');
  const line = (label: string, value: bigint): ReactNode => (
    <Figure label={label}>
      <Amount value={toMajor(value, currency.decimals)} />
    </Figure>
  );
  const feeMinor =
    typeof minor === 'bigint' && !amountProblem(minor, terms, numbers) ? feeOn(minor, terms) : undefined;
  return (
    <>
      <Field name="amount" hint={hint} after={currency.code} />
      {children}
      <div aria-live="polite">
        {typeof minor === 'bigint' && (
          <FigureLines $boxed>
            {feeMinor !== 0n && line(t('field.amount'), minor)}
            {feeMinor !== undefined && feeMinor > 0n && line(t('amount.fee'), feeMinor)}
            {feeMinor !== undefined && line(netLabel ?? t(`amount.net.${operation}`), minor - feeMinor)}
          </FigureLines>
        )}
      </div>
    </>
  );
}
