import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { itemLabel } from '@/shared/site/labels';
import { IconAction } from '../kit/buttons';
import { PanelBody, PanelHeading } from '../kit/panel';
import { useValue } from '../state/use-value';
import { useView } from '../state/use-view';
import { BuiltInDetails } from './built-in-details';
import { CustomDetails } from './custom-details';
import { customItem, type WrittenField } from './custom-fields';
import { REGISTER_FILE, useRegisterForm } from './use-register-form';

export function FieldInspector(): ReactNode {
  const { item, language, setView } = useView();
  const form = useRegisterForm();
  const [custom = []] = useValue<WrittenField[]>(REGISTER_FILE, ['custom']);
  const index = custom.findIndex((_field, at) => customItem(at) === item);
  const [builtIn, written] = [form.fields.find(({ name }) => name === item), custom[index]];
  if (!builtIn && !written) return null;
  return (
    <>
      <PanelHeading title={<bdi>{builtIn?.label ?? itemLabel(written, language) ?? 'Question'}</bdi>}>
        <IconAction icon={X} label="Close" onClick={() => setView({ item: undefined })} />
      </PanelHeading>
      <PanelBody>
        {builtIn && <BuiltInDetails field={builtIn} form={form} />}
        {written && <CustomDetails {...{ written, index, form }} isOnly={custom.length === 1} />}
      </PanelBody>
    </>
  );
}
