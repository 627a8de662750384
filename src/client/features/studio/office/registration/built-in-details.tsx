import type { ReactNode } from 'react';
import { checkField } from '@/shared/features/accounts/registration/check-field';
import { LockNote } from '../kit/lock-note';
import { Hint, PanelGroup } from '../kit/panel';
import { Switch } from '../kit/switch';
import { RuleForm } from './rule-form';
import { builtInRuleWords, fixedRuleWords } from './rule-words';
import { TryBox } from './try-box';
import { type BuiltInField, type RegisterForm } from './use-register-form';

export function BuiltInDetails({ field, form }: { field: BuiltInField; form: RegisterForm }): ReactNode {
  const { name, isShown, isRequired, isAlwaysRequired, lock, proviso } = field;
  const { policy, set } = form;
  const hasRule = name === 'birthday' || !fixedRuleWords(name, policy);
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
      {(isShown || (name === 'mobileNum' && proviso)) && hasRule && (
        <PanelGroup title="Rule">
          <RuleForm name={name} isShown={policy.register[name].enabled} />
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
