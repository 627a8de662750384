import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { InvalidFields } from '@/client/runtime/forms/failure';
import { Field } from '@/client/runtime/forms/field';
import { amountOf } from '@/client/runtime/forms/typed-amount';
import { useForm } from '@/client/runtime/forms/use-form';
import type { ModalProps } from '@/client/runtime/manifest';
import { useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { FilterChips } from '@/client/ui/filter-chips';
import { Muted } from '@/client/ui/layout';
import { LIMIT_PERIODS, PERIOD_MINUTES } from '@/shared/features/protection/kinds';
import { toMajor } from '@/shared/money/amount';
import { readTypedAmount, readTypedCount } from '@/shared/money/typed-amount';
import { useApplyChange } from './use-apply-change';
import { useLimitText } from './use-limit-text';

export function LimitModal({ kind, period: first = 'day', onClose }: ModalProps<'limit'>): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const [money, apply, figure] = [useMoney(), useApplyChange(), useLimitText(kind)];
  const [period, setPeriod] = useState(first);
  const current = useMemberApi('protection', {}).limits.find(
    (each) => each.kind === kind && each.period === period,
  );
  const isRaise = (amount: string | undefined): boolean => Number(amount) > Number(current?.amount);
  const most = PERIOD_MINUTES[period];
  const minutesOf = (typed: string | undefined): string | undefined => {
    const minutes = readTypedCount(typed, money.numbers);
    return minutes && minutes <= most ? String(minutes) : undefined;
  };
  const finish = (isPending: boolean): void => {
    onClose();
    store.getState().showToast(t(isPending ? 'limit.asked' : 'limit.saved'));
  };
  const form = useForm({
    async send(values) {
      const amount = kind === 'time' ? minutesOf(values.amount) : amountOf(values, 'amount', money);
      if (!amount) throw new InvalidFields({ amount: { key: 'problem.minutes', values: { 0: most } } });
      await apply(api('setLimit', { kind, period, amount }));
      finish(isRaise(amount));
    },
  });
  const remove = (): void =>
    void apply(api('removeLimit', { kind, period })).then(() => finish(true), form.fail);
  const minor = readTypedAmount(form.values.amount ?? '', money.currency, money.numbers);
  const understood =
    kind === 'time'
      ? minutesOf(form.values.amount)
      : typeof minor === 'bigint'
        ? toMajor(minor, money.currency.decimals)
        : undefined;
  return (
    <Dialog title={t(`limit.kind.${kind}`)} onClose={onClose}>
      <AccountForm
        form={form}
        action={t(isRaise(understood) ? 'limit.ask' : 'form.save')}
        footer={
          current && (
            <Button type="button" $tone="quiet" onClick={remove}>
              {t('limit.remove')}
            </Button>
          )
        }
      >
        <Muted>{t(`limit.about.${kind}`)}</Muted>
        <FilterChips
          wrapped
          label={t('limit.period')}
          options={LIMIT_PERIODS}
          value={period}
          labelOf={(each) => t(`limit.period.${each}`)}
          onChange={setPeriod}
        />
        {current && <p>{t('limit.now', { 0: figure(current.amount) })}</p>}
        <Field
          name="amount"
          label={t(kind === 'time' ? 'limit.minutes' : 'field.amount')}
          after={kind !== 'time' && money.currency.code}
          hint={
            understood
              ? t(isRaise(understood) ? 'limit.later' : 'limit.atOnce', { 0: figure(understood) })
              : t('limit.rule')
          }
        />
      </AccountForm>
    </Dialog>
  );
}
