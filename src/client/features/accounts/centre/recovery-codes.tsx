import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useWarningOnLeaving } from '@/client/runtime/forms/use-warning-on-leaving';
import { saveFile } from '@/client/runtime/records/save-file';
import { useSiteState } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Muted, Stack } from '@/client/ui/layout';
import { color, radius } from '@/client/ui/tokens';
import { useSaved } from './owner-form';

const Codes = styled.ul`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
  padding: 16px 8px;
  border: 1px solid ${color.line};
  border-radius: min(${radius.card}, 14px);
  background: ${color.raised};
  font-family: ui-monospace, monospace;
  font-weight: 600;
  text-align: center;
`;

/** This is the only sight of them, so nothing but the button leaves it. */
export function RecoveryCodes({ codes }: { codes: string[] }): ReactNode {
  const t = useAccountWording();
  const { id, name } = useSite();
  const account = useSiteState((state) => state.member?.account);
  const saved = useSaved();
  useWarningOnLeaving();
  const text = [`${name}: ${t('recovery.title')}`, account, '', ...codes, ''].join('\n');
  return (
    <Dialog title={t('recovery.title')}>
      <Stack $gap={12}>
        <Muted>{t('recovery.keep')}</Muted>
        <Codes dir="ltr" translate="no">
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </Codes>
        <Button $tone="quiet" onClick={() => saveFile(`${id}-recovery-codes.txt`, text, 'text/plain')}>
          {t('recovery.download')}
        </Button>
        <Button onClick={() => void saved()}>{t('register.kept')}</Button>
      </Stack>
    </Dialog>
  );
}
