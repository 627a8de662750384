import { type ReactNode, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { CredentialsDialog } from '@/client/runtime/forms/credentials-dialog';
import { requireFields } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { useForm } from '@/client/runtime/forms/use-form';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useGates } from '@/client/runtime/use-gates';
import { Card, CardPair } from '@/client/ui/card';
import { Choices } from '@/client/ui/choices';
import type { Output } from '@/shared/api/endpoints';
import { CREATE_ACCOUNT_GATE, LINKS_GATE } from '@/shared/features/agents/gates';
import { LinkList, NewLink } from './referral-links';

function NewAccount(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [role, setRole] = useState<'member' | 'agent'>('member');
  const [made, setMade] = useState<Output<'createDownline'>>();
  const form = useForm({
    check: (values) => requireFields(values, 'username'),
    async send({ username = '' }) {
      setMade(await api('createDownline', { username, role }));
      form.change('username', '');
    },
  });
  return (
    <Card title={t('team.create')} lead={t('team.createAbout')}>
      <AccountForm form={form} action={t('team.create')}>
        <Field name="username" autoComplete="off" />
        <Choices
          name="role"
          label={t('column.role')}
          options={(['member', 'agent'] as const).map((value) => ({
            value,
            title: t(`role.${value}`),
            note: t(`team.${value}Can`),
          }))}
          value={role}
          onChange={setRole}
        />
      </AccountForm>
      {made && (
        <CredentialsDialog
          title={t('team.created')}
          about={t('team.handOver')}
          account={made.account}
          password={made.password}
          onKept={() => setMade(undefined)}
        />
      )}
    </Card>
  );
}

export function RegisterPage(): ReactNode {
  const t = useAccountWording();
  const { isOpen } = useGates();
  const [mayCreate, mayLink] = [isOpen(CREATE_ACCOUNT_GATE), isOpen(LINKS_GATE)];
  if (!mayCreate && !mayLink) return <Card title={t('agent.register')}>{t('team.closed')}</Card>;
  return (
    <>
      <CardPair>
        {mayCreate && <NewAccount />}
        {mayLink && <NewLink />}
      </CardPair>
      {mayLink && <LinkList />}
    </>
  );
}
