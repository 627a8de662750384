import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Form } from '@/client/ui/form';
import { Muted, Stack } from '@/client/ui/layout';
import { text } from '@/client/ui/tokens';
import { useAccountWording } from '../use-account-wording';
import { CopyField } from './copy-field';
import { useWarningOnLeaving } from './use-warning-on-leaving';

const Layout = styled(Stack)`
  /* A phone on its side has room for one row of fields, and the password must be in it. */
  @media (max-height: 440px) and (min-width: 480px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    > ${Muted}, > ${Button} {
      order: 1;
      grid-column: 1 / -1;
    }
    > ${Muted} {
      font-size: ${text.small};
    }
  }
`;

interface Props {
  title: string;
  about: string;
  account: string;
  password: string;
  onKept: () => void;
}

/** A new account's password is shown only once, so only the button closes this. */
export function CredentialsDialog({ title, about, account, password, onKept }: Props): ReactNode {
  const t = useAccountWording();
  useWarningOnLeaving();
  return (
    <Dialog title={title}>
      <Layout as={Form} onSubmit={onKept}>
        <Muted>{about}</Muted>
        <CopyField label={t('field.username')} value={account} />
        <CopyField label={t('field.password')} value={password} />
        <Button>{t('register.kept')}</Button>
      </Layout>
    </Dialog>
  );
}
