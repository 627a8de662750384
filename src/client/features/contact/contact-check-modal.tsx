import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useSite } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { Dialog } from '@/client/ui/dialog';
import { Form } from '@/client/ui/form';
import { Muted, Stack } from '@/client/ui/layout';
import { TextField } from '@/client/ui/text-field';
import { useWording } from '@/client/ui/use-wording';
import { ApiError } from '@/shared/api/api-error';

export function ContactCheckModal({ onClose }: ModalProps<'contactCheck'>): ReactNode {
  const t = useWording();
  const { api } = useRuntime();
  const brand = { 0: useSite().name };
  const [contact, setContact] = useState('');
  const { mutate, reset, data, error, isPending } = useMutation({
    mutationFn: () => api('checkContact', { contact }),
  });
  return (
    <Dialog title={t('contactCheck.title')} onClose={onClose}>
      <Stack as={Form} onSubmit={() => mutate()}>
        <Muted>{t('contactCheck.text', brand)}</Muted>
        <TextField
          label={t('contactCheck.field')}
          dir="auto"
          autoCapitalize="none"
          autoComplete="off"
          maxLength={300}
          value={contact}
          onChange={({ target }) => {
            setContact(target.value);
            // A verdict must never stand beside a contact that it was not given for.
            reset();
          }}
        />
        {data && (
          <Callout tone={data.official ? 'success' : 'danger'}>
            {t(data.official ? 'contactCheck.official' : 'contactCheck.unknown', brand)}
          </Callout>
        )}
        {error && (
          <Callout tone="danger">{error instanceof ApiError ? error.message : t('failure.network')}</Callout>
        )}
        <Button disabled={isPending || !contact.trim()}>{t('contactCheck.action')}</Button>
      </Stack>
    </Dialog>
  );
}
