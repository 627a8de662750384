import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { checkCustom } from '@/shared/features/accounts/custom-fields/check-custom';
import { customName } from '@/shared/features/accounts/custom-fields/custom-field';
import { SchemaForm } from '../form/schema-form';
import { ToolButton } from '../kit/buttons';
import { useDraft } from '../state/use-draft';
import { useView } from '../state/use-view';
import { ANSWER_KINDS, type WrittenField } from './custom-fields';
import { ruleWords } from './rule-words';
import { TryBox } from './try-box';
import { REGISTER_FILE, type RegisterForm } from './use-register-form';

const KEYS_OF_KINDS = Object.values(ANSWER_KINDS).flatMap(({ keys }) => keys);

interface Props {
  written: WrittenField;
  index: number;
  isOnly: boolean;
  form: RegisterForm;
}

export function CustomDetails({ written: { id, type = 'text' }, index, isOnly, form }: Props): ReactNode {
  const edit = useDraft((draft) => draft.edit);
  const { setView } = useView();
  const field = form.policy.customFields.find((each) => each.id === id);
  const remove = (): void => {
    edit(REGISTER_FILE, isOnly ? ['custom'] : ['custom', index], undefined, { label: 'Remove the question' });
    setView({ item: undefined });
  };
  return (
    <>
      <SchemaForm
        file={REGISTER_FILE}
        path={['custom', index]}
        omit={['type', ...KEYS_OF_KINDS.filter((key) => !ANSWER_KINDS[type].keys.includes(key))]}
      />
      {field && (type === 'text' || type === 'date') && (
        <TryBox
          key={index}
          rule={type === 'date' ? 'A real date' : ruleWords(field)}
          check={(typed) => {
            const { problems, values } = checkCustom([field], { [id]: typed });
            return problems[customName(id)] ?? String(values.get(id));
          }}
        />
      )}
      <ToolButton $tone="danger" onClick={remove}>
        <Trash2 size={16} /> Remove this question
      </ToolButton>
    </>
  );
}
