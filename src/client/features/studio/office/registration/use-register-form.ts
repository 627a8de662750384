import { deepEqual } from 'fast-equals';
import { useSite } from '@/client/runtime/use-api';
import { resolveCustomFields } from '@/shared/features/accounts/custom-fields/resolve-custom-fields';
import { REGISTRATION_GATES } from '@/shared/features/accounts/gates';
import {
  fieldsDemandedBy,
  fieldsOfJurisdiction,
  registerRulesOf,
  REQUIRED_WHEN_SHOWN,
} from '@/shared/features/accounts/register-rules';
import { type AccountPolicy, isCpf } from '@/shared/features/accounts/registration/check-field';
import { askedFields } from '@/shared/features/accounts/registration/check-registration';
import { FIELD_NAMES, type FieldName } from '@/shared/features/accounts/registration/fields';
import type { RegisterFile } from '@/shared/features/accounts/schemas';
import { isOffered } from '@/shared/tenant/gate';
import { englishSource } from '@/shared/wording/english';
import { useDraft } from '../state/use-draft';
import { useDraftFlags } from '../state/use-draft-flags';
import { useFacts } from '../state/use-facts';
import { useStudio } from '../state/use-studio';
import { flagsWithRegistration } from './form-flags';

export const REGISTER_FILE = 'register.json';

export interface BuiltInField {
  name: FieldName;
  label: string;
  isShown: boolean;
  isRequired: boolean;
  /** Why it has to be asked for. */
  lock?: string;
  /** Whoever is asked has to answer. */
  isAlwaysRequired: boolean;
  /** What else decides whether it is asked for. */
  proviso?: string;
}

export interface RegisterForm {
  policy: AccountPolicy;
  fields: BuiltInField[];
  /** Shows or hides a built-in field, or makes it required or optional. */
  set: (field: BuiltInField, key: 'enabled' | 'required', on: boolean) => void;
}

const OF_THE_METHOD = 'It comes with the ways of registering, which are chosen under Features.';
const OF_A_LIVE_BRAND: Partial<Record<FieldName, string>> = {
  birthday: 'A real-money brand must check every player’s age.',
  email:
    'A real-money brand must be able to recognise a player who has excluded themselves. Require a mobile or ID number to do without it.',
};

/** The registration form as the draft has it, by the same rules as the site. */
export function useRegisterForm(): RegisterForm {
  const [{ jurisdiction }, { register: basis }, flags] = [useStudio(), useFacts(), useDraftFlags()];
  const [file, live, edit] = useDraft(
    (draft) =>
      [
        draft.files[REGISTER_FILE] as RegisterFile | undefined,
        draft.live[REGISTER_FILE] as RegisterFile | undefined,
        draft.edit,
      ] as const,
  );
  const policy = {
    ...useSite(),
    flags,
    register: registerRulesOf(basis, file, flags),
    customFields: resolveCustomFields({ files: { [REGISTER_FILE]: file } }),
  };
  const [demanded, ofLaw] = [fieldsDemandedBy(basis, file, flags), fieldsOfJurisdiction(basis)];
  const methods = (['username', 'mobile'] as const).filter((method) =>
    isOffered(REGISTRATION_GATES[method], { ...policy, flags: flagsWithRegistration(flags) }),
  );

  function fieldOf(name: FieldName): BuiltInField {
    const isOfMethod = name === 'username' || name === 'password';
    const asked = methods.some((method) => askedFields(method, policy).some((each) => each.name === name));
    const byLaw = ofLaw.includes(name)
      ? `The rules of ${jurisdiction?.name ?? 'the licence'} require it.`
      : undefined;
    const { enabled, required } = policy.register[name];
    return {
      name,
      label: englishSource(`field.${isCpf(name, policy) ? 'cpf' : name}`) ?? name,
      isShown: isOfMethod ? asked : enabled,
      isRequired: isOfMethod || required,
      lock: isOfMethod
        ? OF_THE_METHOD
        : (byLaw ?? (demanded.includes(name) ? OF_A_LIVE_BRAND[name] : undefined)),
      isAlwaysRequired: REQUIRED_WHEN_SHOWN.includes(name),
      proviso: {
        captcha: flags.CAPTCHA3 ? undefined : 'It also needs its switch under Features, which is off.',
        mobileNum: flags.MOBILENUMREG3 ? 'Whoever registers by mobile number always gives it.' : undefined,
      }[name as string],
    };
  }

  return {
    policy,
    fields: FIELD_NAMES.map(fieldOf),
    set({ name, label }, key, on) {
      const optional = { ...file?.[name] };
      delete optional.required;
      // A hidden field that is required would be warned about.
      const rule =
        key === 'enabled' ? { ...optional, enabled: on } : { ...optional, ...(on && { required: on }) };
      const outcome = (written: RegisterFile | undefined): unknown =>
        registerRulesOf(basis, written, flags)[name];
      const isAsLive = deepEqual(outcome({ ...file, [name]: rule }), outcome(live));
      const verb =
        key === 'enabled' ? (on ? 'Ask for' : 'Stop asking for') : on ? 'Require' : 'Stop requiring';
      edit(REGISTER_FILE, [name], isAsLive ? live?.[name] : rule, { label: `${verb} “${label}”` });
    },
  };
}
