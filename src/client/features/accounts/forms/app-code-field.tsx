import { type ReactNode, useState } from 'react';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { Field } from '@/client/runtime/forms/field';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { TextButton } from '@/client/ui/button';
import { Row } from '@/client/ui/layout';

const FOR_RECOVERY = {
  inputMode: 'text',
  autoComplete: 'off',
  autoCapitalize: 'none',
  spellCheck: false,
} as const;

/** The authenticator's code, or a recovery code. The server takes either in one field, but their keyboards differ. */
export function AppCodeField(): ReactNode {
  const t = useAccountWording();
  const { change } = useCurrentForm();
  const [isLost, setLost] = useState(false);
  const toggle = (): void => {
    setLost(!isLost);
    change('verificationCode', '');
  };
  return (
    <>
      <Field
        name="verificationCode"
        hint={t(isLost ? 'check.recovery' : 'check.authenticator')}
        {...(isLost && { ...FOR_RECOVERY, label: t('field.recoveryCode') })}
      />
      <Row style={{ marginBlock: -10 }}>
        <TextButton type="button" onClick={toggle}>
          {t(isLost ? 'check.useApp' : 'check.useRecovery')}
        </TextButton>
      </Row>
    </>
  );
}
