import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { InvalidFields } from '@/client/runtime/forms/failure';
import { Field } from '@/client/runtime/forms/field';
import { ImagesField } from '@/client/runtime/forms/images-field';
import { amountOf } from '@/client/runtime/forms/typed-amount';
import { useForm } from '@/client/runtime/forms/use-form';
import { Amount, useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { TextButton } from '@/client/ui/button';
import { Figure, FigureLines } from '@/client/ui/figures';
import type { Withdrawal } from '@/shared/features/wallet/endpoints/parts';
import { toMajor, toMinor } from '@/shared/money/amount';
import { readTypedAmount } from '@/shared/money/typed-amount';

interface Props {
  withdrawal: Withdrawal;
  onSent: () => void;
  onBack: () => void;
}

export function DisputeForm({ withdrawal: { id, sent }, onSent, onBack }: Props): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const money = useMoney();
  const { currency, numbers } = money;
  const [images, setImages] = useState<File[]>([]);
  const form = useForm({
    async send(values) {
      const arrived = values.arrived?.trim() ? amountOf(values, 'arrived', money) : undefined;
      if (images.length === 0) throw new InvalidFields({ images: { key: 'problem.images' } });
      await api('disputeReceipt', { id, arrived, images });
      onSent();
    },
  });
  const sentMinor = toMinor(sent, currency.decimals) ?? 0n;
  const arrivedMinor = readTypedAmount(form.values.arrived?.trim() || '0', currency, numbers);
  const line = (label: string, minor: bigint): ReactNode => (
    <Figure label={label}>
      <Amount value={toMajor(minor, currency.decimals)} />
    </Figure>
  );
  const back = (
    <TextButton type="button" style={{ justifySelf: 'center' }} onClick={onBack}>
      {t('receipt.back')}
    </TextButton>
  );
  return (
    <AccountForm form={form} action={t('receipt.report')} footer={back}>
      <Field name="arrived" hint={t('receipt.arrivedHint')} after={currency.code} />
      <FigureLines $boxed aria-live="polite">
        {line(t('receipt.sentAmount'), sentMinor)}
        {typeof arrivedMinor === 'bigint' && line(t('receipt.received'), arrivedMinor)}
        {typeof arrivedMinor === 'bigint' &&
          arrivedMinor <= sentMinor &&
          line(t('receipt.remaining'), sentMinor - arrivedMinor)}
      </FigureLines>
      <ImagesField hint={t('receipt.proofHint')} images={images} onChange={setImages} />
    </AccountForm>
  );
}
