import type { ReactNode } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { requireFields } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { PaymentPasswordField } from '@/client/runtime/forms/payment-password-field';
import { useForm } from '@/client/runtime/forms/use-form';
import { usePayingCall } from '@/client/runtime/forms/use-paying-call';
import { Guard } from '@/client/runtime/guard';
import { useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Dialog } from '@/client/ui/dialog';
import { Figure, FigureLines } from '@/client/ui/figures';
import { Muted } from '@/client/ui/layout';
import { useWording } from '@/client/ui/use-wording';
import type { Output } from '@/shared/api/endpoints';
import type { MallItem } from '@/shared/features/mall/endpoints';
import { MAX_QUANTITY } from '@/shared/features/mall/redemptions';
import { toMajor, toMinor } from '@/shared/money/amount';
import type { NumberStyle } from '@/shared/money/number-style';
import { readTypedCount } from '@/shared/money/typed-amount';

/** Zero for what is not a whole number. */
function wholeNumber(typed: string | undefined, numbers: NumberStyle): number {
  return readTypedCount(typed, numbers) ?? 0;
}

/** As `usePayingCall`, and then asks for the mall again, whose rate for converting may have changed. */
function useSpending(): ReturnType<typeof usePayingCall> {
  const { queries } = useRuntime();
  const paying = usePayingCall();
  return (request, call) =>
    paying(request, call).finally(() => queries.invalidateQueries({ queryKey: ['mall'] }));
}

export function RedeemDialog({ item, onClose }: { item: MallItem; onClose: () => void }): ReactNode {
  const [t, site] = [useAccountWording(), useWording()];
  const { api, store } = useRuntime();
  const { numbers } = useMoney();
  const spending = useSpending();
  const most = Math.max(1, Math.min(item.left ?? Infinity, MAX_QUANTITY));
  const form = useForm({
    initial: { quantity: '1' },
    check(values) {
      const quantity = wholeNumber(values.quantity, numbers);
      return {
        ...((quantity < 1 || quantity > most) && {
          quantity: { key: 'problem.between', values: { 0: 1, 1: most } },
        }),
        ...requireFields(values, !item.amount && 'delivery', 'paymentPassword'),
      };
    },
    async send({ quantity: typed, delivery, paymentPassword }) {
      const quantity = wholeNumber(typed, numbers);
      const asked = { itemId: item.id, quantity, delivery, expectedPoints: quantity * item.points };
      await spending(['redeem', item.id, quantity], (key) =>
        api('redeemPoints', { ...asked, expectedAmount: item.amount ?? '0', paymentPassword }, key),
      );
      onClose();
      store.getState().showToast(t('mall.asked'));
    },
  });
  return (
    <Dialog title={item.title} onClose={onClose}>
      <Guard name="ifPaymentPassword">
        <AccountForm form={form} action={t('mall.redeem')}>
          <Muted>{t('mall.reviewed')}</Muted>
          <Field name="quantity" maxLength={3} />
          <FigureLines $boxed aria-live="polite">
            <Figure label={t('form.total')}>
              {site('points.count', { count: wholeNumber(form.values.quantity, numbers) * item.points })}
            </Figure>
          </FigureLines>
          {!item.amount && <Field name="delivery" rows={3} maxLength={300} />}
          <PaymentPasswordField />
        </AccountForm>
      </Guard>
    </Dialog>
  );
}

interface ConvertProps {
  lot: NonNullable<Output<'mall'>['convert']>;
  held: number;
  onClose: () => void;
}

export function ConvertDialog({ lot, held, onClose }: ConvertProps): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const { numbers, currency, text } = useMoney();
  const spending = useSpending();
  const worth = (typed: string | undefined): string | undefined => {
    const lots = wholeNumber(typed, numbers) / lot.points;
    if (lots < 1 || !Number.isInteger(lots)) return undefined;
    return toMajor(BigInt(lots) * (toMinor(lot.amount, currency.decimals) ?? 0n), currency.decimals);
  };
  const form = useForm({
    initial: { points: String(held - (held % lot.points)) },
    check: (values) => ({
      ...(!worth(values.points) && { points: { key: 'problem.lots', values: { 0: lot.points } } }),
      ...requireFields(values, 'paymentPassword'),
    }),
    async send({ points: typed, paymentPassword }) {
      const asked = { points: wholeNumber(typed, numbers), expectedAmount: worth(typed), paymentPassword };
      const { amount } = await spending(['convert', asked.points], (key) => api('convertPoints', asked, key));
      onClose();
      store.getState().showToast(t('claim.received', { 0: text(amount) }));
    },
  });
  const amount = worth(form.values.points);
  return (
    <Dialog title={t('mall.convert')} onClose={onClose}>
      <Guard name="ifPaymentPassword">
        <AccountForm form={form} action={t('mall.convert')}>
          <Field name="points" maxLength={12} hint={amount && t('mall.youGet', { 0: text(amount) })} />
          <PaymentPasswordField />
        </AccountForm>
      </Guard>
    </Dialog>
  );
}
