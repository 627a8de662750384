import type { ReactNode } from 'react';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { Checkbox } from '@/client/ui/checkbox';
import { TextField } from '@/client/ui/text-field';
import type { CustomField } from '@/shared/features/accounts/custom-fields/custom-field';
import type { CustomAnswer } from '@/shared/features/accounts/custom-fields/wire';
import { CustomInputField } from '../forms/custom-field';

function RetiredAnswer({ answer: { label, value, option } }: { answer: CustomAnswer }): ReactNode {
  const hint = useAccountWording()('profile.notAsked');
  return typeof value === 'boolean' ? (
    <Checkbox label={label} hint={hint} checked={value} disabled />
  ) : (
    <TextField label={label} hint={hint} value={option ?? value} readOnly />
  );
}

/** A choice keeps the member's option after the brand has dropped it. */
function optionsWith({ options }: CustomField, answer?: CustomAnswer): CustomField['options'] {
  if (!answer?.option || options.some(({ value }) => value === answer.value)) return options;
  return [...options, { value: String(answer.value), label: answer.option }];
}

/** The brand's own fields in the profile's form, and then the answers to those that it no longer has. */
export function CustomAnswers({ answers }: { answers: readonly CustomAnswer[] }): ReactNode {
  const t = useAccountWording();
  const fields = useSite().customFields.map((field) => {
    const answer = answers.find(({ id, state }) => id === field.id && state !== 'retired');
    const hint = answer?.state === 'reworded' ? t('profile.askedAs', { 0: answer.label }) : field.hint;
    return (
      <CustomInputField key={field.id} field={{ ...field, hint, options: optionsWith(field, answer) }} />
    );
  });
  return (
    <>
      {fields}
      {answers.map(
        (answer) => answer.state === 'retired' && <RetiredAnswer key={answer.id} answer={answer} />,
      )}
    </>
  );
}
