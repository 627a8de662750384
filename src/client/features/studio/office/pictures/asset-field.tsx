import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { AssetKind } from '@/shared/site/asset-kinds';
import { IconAction } from '../kit/buttons';
import { Field } from '../kit/field';
import { FileSlot } from './file-slot';

interface Props extends Omit<ComponentProps<typeof Field>, 'children'> {
  kind: AssetKind;
  /** The asset's name. */
  value: string | undefined;
  onChange: (name: string | undefined) => void;
}

/** A picture, font, video or captions file, chosen from the library or uploaded. */
export function AssetField({ kind, value, onChange, ...field }: Props): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <FileSlot {...control} kind={kind} label={field.label} name={value || undefined} onPick={onChange}>
          {value && (
            <IconAction
              icon={X}
              label={`Remove ${field.label.toLowerCase()}`}
              onClick={() => {
                onChange(undefined);
                document.getElementById(control.id)?.focus();
              }}
            />
          )}
        </FileSlot>
      )}
    </Field>
  );
}
