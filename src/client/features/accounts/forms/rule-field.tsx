import type { ReactNode } from 'react';
import { Field, type InputName } from '@/client/runtime/forms/field';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import type { TextFieldProps } from '@/client/ui/text-field';
import { describeRule, isCpf } from '@/shared/features/accounts/registration/check-field';
import type { FieldName } from '@/shared/features/accounts/registration/fields';
import { CaptchaField } from './captcha-field';
import { PhoneField } from './phone-field';

interface Props extends Partial<TextFieldProps> {
  rule: FieldName;
  name?: InputName;
}

/** A field for a new value, with the help that the brand's rule for it calls for. */
export function RuleField({ rule, name = rule, ...rest }: Props): ReactNode {
  const t = useAccountWording();
  const site = useSite();
  if (rule === 'mobileNum') return <PhoneField required={rest.required} />;
  if (rule === 'captcha') return <CaptchaField required={rest.required} />;
  if (isCpf(rule, site))
    return <Field name={name} label={t('field.cpf')} inputMode="numeric" dir="ltr" {...rest} />;
  if (rule === 'lossLimit' || rule === 'timeLimit' || rule === 'recommenderId')
    return <Field name={name} hint={t(`hint.${rule}`, { 0: site.currency })} {...rest} />;
  if (rule !== 'username' && rule !== 'password' && rule !== 'paymentPassword')
    return <Field name={name} {...rest} />;
  const { key, values } = describeRule(site.register[rule]);
  return (
    <Field
      name={name}
      hint={t(key, values)}
      {...(rule === 'password' && { autoComplete: 'new-password' })}
      {...rest}
    />
  );
}
