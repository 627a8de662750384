import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { useForm } from '@/client/runtime/forms/use-form';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { FilterChips } from '@/client/ui/filter-chips';
import { Muted } from '@/client/ui/layout';
import { useApplyChange } from './use-apply-change';

/** In days for a time-out, and in months for a self-exclusion. */
const LENGTHS = { timeOut: [1, 2, 7, 14, 30, 42], selfExclusion: [6, 12, 24, 60, Infinity], closure: [] };

export function StopPlayingModal({ kind, onClose }: ModalProps<'stopPlaying'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const apply = useApplyChange();
  const [length, setLength] = useState<number | undefined>(LENGTHS[kind][0]);
  const form = useForm({
    async send() {
      const months = length === Infinity ? { indefinite: true } : { months: length };
      await apply(api('exclude', { kind, ...(kind === 'timeOut' ? { days: length } : months) }));
      onClose();
      scrollTo({ top: 0 });
    },
  });
  const labelOf = (count: number): string => {
    if (kind === 'timeOut') return t('length.days', { count });
    if (count === Infinity) return t('length.indefinite');
    return count < 12 ? t('length.months', { count }) : t('length.years', { count: count / 12 });
  };
  return (
    <Dialog title={t(`stop.${kind}.title`)} onClose={onClose}>
      <AccountForm
        form={form}
        action={t(`stop.${kind}.action`)}
        footer={
          <Button type="button" $tone="quiet" onClick={onClose}>
            {t('form.cancel')}
          </Button>
        }
      >
        <FilterChips
          wrapped
          label={t('stop.length')}
          options={LENGTHS[kind]}
          value={length}
          labelOf={labelOf}
          onChange={setLength}
        />
        <p>
          <strong>{t(`stop.${kind}.text`)}</strong>
        </p>
        <Muted>{t('stop.effect')}</Muted>
      </AccountForm>
    </Dialog>
  );
}
