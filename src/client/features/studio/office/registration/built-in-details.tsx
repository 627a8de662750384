import type { ReactNode } from 'react';
import { checkField } from '@/shared/features/accounts/registration/check-field';
import { DEFAULT_RULES, type FieldName } from '@/shared/features/accounts/registration/fields';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { SchemaForm } from '../form/schema-form';
import { LockNote } from '../kit/lock-note';
import { Hint, PanelGroup } from '../kit/panel';
import { Switch } from '../kit/switch';
import { useStudio } from '../state/use-studio';
import { builtInRuleWords, fixedRuleWords } from './rule-words';
import { TryBox } from './try-box';
import { type BuiltInField, REGISTER_FILE, type RegisterForm } from './use-register-form';

const RULE_KEYS = ['patternId', 'minLength', 'maxLength', 'acceptedPattern'] as const;

/** All the fields share one schema, but each has defaults of its own. */
function withDefaults({ properties = {}, ...schema }: SchemaNode, name: FieldName): SchemaNode {
  const defaults: Partial<Record<string, unknown>> = { ...DEFAULT_RULES[name] };
  const own = RULE_KEYS.map((key): [string, SchemaNode] => {
    const property = { ...properties[key], default: defaults[key] };
    const fitting = property.enum?.filter((id) => String(id).startsWith('date') === (name === 'birthday'));
    return [key, fitting ? { ...property, enum: fitting } : property];
  });
  return { ...schema, properties: Object.fromEntries(own) };
}

export function BuiltInDetails({ field, form }: { field: BuiltInField; form: RegisterForm }): ReactNode {
  const { name, isShown, isRequired, isAlwaysRequired, lock, proviso } = field;
  const { policy, set } = form;
  const schema = useStudio().schemas.files[REGISTER_FILE]?.properties?.[name] ?? {};
  const keys = name === 'birthday' ? ['patternId'] : fixedRuleWords(name, policy) ? [] : RULE_KEYS;
  return (
    <>
      {lock && <LockNote>{lock}</LockNote>}
      <div>
        <Switch
          label="Ask for it"
          checked={isShown}
          disabled={Boolean(lock)}
          onChange={(on) => set(field, 'enabled', on)}
        />
        <Switch
          label="Must be filled in"
          checked={isShown && isRequired}
          disabled={Boolean(lock) || isAlwaysRequired || !isShown}
          onChange={(on) => set(field, 'required', on)}
        />
        {proviso && <Hint>{proviso}</Hint>}
      </div>
      {(isShown || (name === 'mobileNum' && proviso)) && keys.length > 0 && (
        <PanelGroup title="Rule">
          <SchemaForm file={REGISTER_FILE} path={[name]} schema={withDefaults(schema, name)} only={keys} />
        </PanelGroup>
      )}
      {name !== 'captcha' && (
        <TryBox
          key={name}
          rule={builtInRuleWords(name, policy)}
          check={(typed, nowMs) => checkField(name, typed, { policy, nowMs })}
        />
      )}
    </>
  );
}
