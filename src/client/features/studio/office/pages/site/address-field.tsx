import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Field, Input } from '@/client/features/studio/office/kit/field';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import { useSite } from '@/client/runtime/use-api';
import { normalPath } from '@/shared/pages/page-path';
import { typedAddress } from './addresses';
import { redirectsIn } from './page-edits';

export const AddressInput = styled(Input).attrs({
  dir: 'ltr',
  autoComplete: 'off',
  autoCapitalize: 'none',
  spellCheck: false,
})``;

interface Props {
  label: string;
  text: string;
  error?: string;
  onChange: (text: string) => void;
}

export function AddressField({ label, text, error, onChange }: Props): ReactNode {
  const redirects = useDraft(({ files }) => redirectsIn(files));
  const address = typedAddress(text);
  const replaced = redirects.find(({ from = '' }) => normalPath(from) === address);
  return (
    <Field
      label={label}
      error={error}
      warning={replaced && `This address now redirects to ${replaced.to}. The page will take its place.`}
      hint={useSite().mainDomain + address}
    >
      {(control) => (
        <AddressInput {...control} value={text} onChange={({ target }) => onChange(target.value)} />
      )}
    </Field>
  );
}
