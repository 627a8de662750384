import type { ReactNode } from 'react';
import { Field } from '@/client/features/studio/office/kit/field';
import { LinkField } from '@/client/features/studio/office/menus/link-field';
import { AssetField } from '@/client/features/studio/office/pictures/asset-field';
import { FocusField } from '@/client/features/studio/office/pictures/focus-field';
import { useStudio } from '@/client/features/studio/office/state/use-studio';
import { useValue } from '@/client/features/studio/office/state/use-value';
import { useView } from '@/client/features/studio/office/state/use-view';
import { localise } from '@/shared/tenant/localised-text';
import { FONT_FAMILIES, FONT_IDS, isFontId } from '@/shared/theme/theme-choices';
import { asText, type ControlProps } from '../field-props';
import { textsOf } from '../localised-value';
import { OptionSelect } from './option-select';

export function AssetControl({ frame, slot, value, onChange }: ControlProps): ReactNode {
  const kind = (['video', 'captions'] as const).find((each) => each === slot.schema['x-kind']) ?? 'image';
  return <AssetField {...frame} kind={kind} value={asText(value)} onChange={onChange} />;
}

export function FocusControl({ frame, file, path, slot, value, onChange }: ControlProps): ReactNode {
  const [picture] = useValue(file, [...path.slice(0, -1), slot.schema['x-form']?.needs ?? 'image']);
  const [{ language }, { languages }] = [useView(), useStudio()];
  const image = localise(textsOf(picture), language, languages[0] ?? language);
  return <FocusField {...frame} image={image || undefined} value={asText(value)} onChange={onChange} />;
}

export function LinkControl({ frame, value, onChange }: ControlProps): ReactNode {
  return <LinkField {...frame} value={asText(value)} onChange={(link) => onChange(link)} />;
}

const FONTS = FONT_IDS.map((value) => ({ value, label: FONT_FAMILIES[value].replace(' Variable', '') }));

export function FontControl({ frame, slot, value, onChange }: ControlProps): ReactNode {
  const file = isFontId(value) ? undefined : asText(value);
  if (!slot.schema.examples || file)
    return <AssetField {...frame} kind="font" value={file} onChange={onChange} />;
  return (
    <>
      <Field {...frame}>
        {(control) => (
          <OptionSelect
            {...control}
            value={asText(value)}
            options={FONTS}
            none="The theme's"
            onChange={onChange}
          />
        )}
      </Field>
      <AssetField label={`${frame.label} from a file`} kind="font" value={undefined} onChange={onChange} />
    </>
  );
}
