import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Button } from '@/client/ui/button';
import { Form } from '@/client/ui/form';
import { FormPage } from '@/client/ui/form-page';
import { Muted, Stack } from '@/client/ui/layout';
import { TextField } from '@/client/ui/text-field';
import { SERVICE_NAMES, socialCallbackPath } from '@/shared/features/accounts/gates';

/** Plays the part of Google or Facebook: it sends the name that is typed back as the code. */
export function StandInPage(): ReactNode {
  const t = useAccountWording();
  const [query] = usePageQuery();
  const navigate = useNavigate();
  const [name, setName] = useState('');
  const service = query.get('service') === 'facebook' ? 'facebook' : 'google';
  const answer = (code: string): void => {
    const reply = new URLSearchParams({ state: query.get('state') ?? '', code });
    void navigate(`${socialCallbackPath(service)}?${reply.toString()}`, { replace: true });
  };
  return (
    <FormPage title={t('standIn.title', { 0: SERVICE_NAMES[service] })}>
      <Stack as={Form} onSubmit={() => answer(name)}>
        <Muted>{t('standIn.text')}</Muted>
        <TextField
          label={t('standIn.name')}
          maxLength={100}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button disabled={!name.trim()}>{t('form.continue')}</Button>
        <Button type="button" $tone="quiet" onClick={() => answer('')}>
          {t('form.cancel')}
        </Button>
      </Stack>
    </FormPage>
  );
}
