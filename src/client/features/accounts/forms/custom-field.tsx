import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useCurrentForm, useFieldError } from '@/client/runtime/forms/account-form';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Checkbox } from '@/client/ui/checkbox';
import { SelectField } from '@/client/ui/select-field';
import { TextField } from '@/client/ui/text-field';
import { color } from '@/client/ui/tokens';
import { type CustomField, customName } from '@/shared/features/accounts/custom-fields/custom-field';

const More = styled.a`
  color: ${color.brandText};
  text-decoration: underline;
`;

/** A field of the brand's own, in the form above it. */
export function CustomInputField({ field }: { field: CustomField }): ReactNode {
  const t = useAccountWording();
  const { values, change } = useCurrentForm();
  const { type, label, link, required, patternId } = field;
  const name = customName(field.id);
  const value = values[name] ?? '';
  // In another tab, so that what has been typed is not lost.
  const hint = link ? (
    <>
      {field.hint}{' '}
      <More href={link} target="_blank" rel="noreferrer">
        {t('form.readMore')}
      </More>
    </>
  ) : (
    field.hint
  );
  const common = { name, label, hint, required, error: useFieldError(name) };
  if (type === 'checkbox')
    return (
      <Checkbox
        {...common}
        checked={value === 'on'}
        onChange={({ target }) => change(name, target.checked ? 'on' : '')}
      />
    );
  const typed = {
    ...common,
    value,
    onChange: ({ target }: { target: { value: string } }) => change(name, target.value),
  };
  if (type === 'choice')
    return <SelectField {...typed} options={[{ value: '', label: t('stop.choose') }, ...field.options]} />;
  if (type === 'date') return <TextField {...typed} type="date" max="9999-12-31" />;
  return (
    <TextField
      {...typed}
      autoComplete="off"
      {...(patternId === 'digits' && { inputMode: 'numeric', dir: 'ltr' })}
      {...(patternId === 'email' && { inputMode: 'email', dir: 'ltr', autoCapitalize: 'none' })}
    />
  );
}

export function CustomFields({ fields }: { fields: readonly CustomField[] }): ReactNode {
  return fields.map((field) => <CustomInputField key={field.id} field={field} />);
}
