import type { ReactNode } from 'react';
import { useSite } from '@/client/runtime/use-api';
import { normalPath } from '@/shared/pages/page-path';
import type { LayoutFile } from '@/shared/tenant/schemas/layout';
import { Field, Input } from '../../kit/field';
import { LAYOUT_FILE } from '../../menus/add-to-menu';
import { useValue } from '../../state/use-value';
import { typedAddress } from './addresses';

interface Props {
  label: string;
  text: string;
  error?: string;
  onChange: (text: string) => void;
}

export function AddressField({ label, text, error, onChange }: Props): ReactNode {
  const [redirects = []] = useValue<LayoutFile['redirects']>(LAYOUT_FILE, ['redirects']);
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
        <Input
          {...control}
          dir="ltr"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}
