import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { CheckField } from '@/client/runtime/forms/field';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { TextButton } from '@/client/ui/button';
import { Row } from '@/client/ui/layout';

const SmallPrint = styled(Row)`
  margin-block: -8px;
`;

export function TermsField(): ReactNode {
  const t = useAccountWording();
  return (
    <SmallPrint $justify="space-between">
      <CheckField name="termsAccepted" label={t('register.terms', { 0: useSite().minimumAge })} />
      <TextButton as="a" href="/help#terms" target="_blank">
        {t('register.readTerms')}
      </TextButton>
    </SmallPrint>
  );
}
