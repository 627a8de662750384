import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { ConfirmDialog } from '@/client/runtime/forms/confirm-dialog';
import { CopyField } from '@/client/runtime/forms/copy-field';
import { requireFields } from '@/client/runtime/forms/draft';
import { Field } from '@/client/runtime/forms/field';
import { useForm } from '@/client/runtime/forms/use-form';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Dialog } from '@/client/ui/dialog';
import { FilterChips } from '@/client/ui/filter-chips';
import { Status } from '@/client/ui/item-list';
import { Muted, Row, Stack } from '@/client/ui/layout';
import { QrCode } from '@/client/ui/qr-code';
import type { Output } from '@/shared/api/endpoints';

type Link = Output<'links'>[number];

const LIVES = ['7', '30', '90', undefined] as const;

const Sharing = styled(Stack)`
  > img {
    justify-self: center;
  }
`;

function ShareDialog({
  link: { name, code, url, qrCode },
  onClose,
}: {
  link: Link;
  onClose: () => void;
}): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [isEnding, setEnding] = useState(false);
  if (isEnding)
    return (
      <ConfirmDialog
        action={t('link.close')}
        question={t('link.closeText', { 0: `\u2068${name}\u2069` })}
        act={() => api('closeLink', { code })}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={name} onClose={onClose}>
      <Sharing>
        <QrCode src={qrCode} subject={name} size={180} />
        <CopyField label={t('link.address')} value={url} />
        <CopyField label={t('field.affiliateCode')} value={code} />
        <Button $tone="quiet" onClick={() => setEnding(true)}>
          {t('link.close')}
        </Button>
      </Sharing>
    </Dialog>
  );
}

export function NewLink(): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const [life, setLife] = useState<(typeof LIVES)[number]>('30');
  const form = useForm({
    check: (values) => requireFields(values, 'name'),
    async send({ name = '' }) {
      await runtime.api('createLink', { name, days: life && Number(life) });
      form.change('name', '');
      runtime.store.getState().showToast(t('link.made'));
      await refreshMember(runtime);
    },
  });
  return (
    <Card title={t('link.create')} lead={t('link.about')}>
      <FilterChips
        label={t('link.expires')}
        options={LIVES}
        value={life}
        labelOf={(days) => (days ? t('length.days', { count: Number(days) }) : t('link.never'))}
        onChange={setLife}
      />
      <AccountForm form={form} action={t('link.create')}>
        <Field name="name" maxLength={60} hint={t('link.nameHint')} />
      </AccountForm>
    </Card>
  );
}

export function LinkList(): ReactNode {
  const t = useAccountWording();
  const [shared, setShared] = useState<Link>();
  return (
    <Card title={t('link.list')}>
      <DataTable
        label={t('link.list')}
        rows={useMemberApi('links', {})}
        empty={<Muted>{t('link.none')}</Muted>}
        columns={[
          { title: t('field.name'), cell: ({ name }) => <strong dir="auto">{name}</strong> },
          { title: t('link.expires'), cell: ({ expiresStr = t('link.never') }) => expiresStr, named: true },
          { title: t('link.visits'), cell: ({ visits }) => String(visits), atEnd: true, named: true },
          {
            title: t('link.registrations'),
            cell: (link) => String(link.registrations),
            atEnd: true,
            named: true,
          },
          {
            title: t('team.actions'),
            wide: true,
            cell: (link) => (
              <Row>
                {link.open ? (
                  <Button $tone="quiet" aria-haspopup="dialog" onClick={() => setShared(link)}>
                    {t('link.share')}
                  </Button>
                ) : (
                  <Status>{t('link.ended')}</Status>
                )}
              </Row>
            ),
          },
        ]}
      />
      {shared && <ShareDialog link={shared} onClose={() => setShared(undefined)} />}
    </Card>
  );
}
