import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { CheckField } from '../../../runtime/forms/field';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useSite } from '../../../runtime/use-api';
import { TextButton } from '../../../ui/button';
import { Row } from '../../../ui/layout';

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
