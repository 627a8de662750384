import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/client/ui/button';
import { Checkbox } from '@/client/ui/checkbox';
import { TextField, type TextFieldProps } from '@/client/ui/text-field';
import type { AccountKey, SiteKey } from '@/shared/wording/translator';
import { useAccountWording } from '../use-account-wording';
import { useCurrentForm, useFieldError } from './account-form';

type NameOf<K> = K extends `field.${infer Name}` ? Name : never;

export type InputName = NameOf<AccountKey | SiteKey>;

const verbatim = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;
const digits = { inputMode: 'numeric', dir: 'ltr' } as const;
const decimal = { inputMode: 'decimal', dir: 'ltr', maxLength: 40 } as const;

/** Input attributes for on-screen keyboards and password managers. A field that is not listed is plain text. */
const INPUTS: Partial<Record<string, Partial<TextFieldProps>>> = {
  username: { ...verbatim, autoComplete: 'username' },
  password: { autoComplete: 'current-password' },
  oldPassword: { autoComplete: 'current-password' },
  newPassword: { autoComplete: 'new-password' },
  confirmPassword: { autoComplete: 'new-password' },
  confirmNewPassword: { autoComplete: 'new-password' },
  mobileNum: { type: 'tel', dir: 'ltr', autoComplete: 'tel-national' },
  email: { ...verbatim, inputMode: 'email', dir: 'ltr', autoComplete: 'email' },
  fullname: { autoComplete: 'name' },
  payeeName: { autoComplete: 'name' },
  nickname: { autoComplete: 'nickname' },
  address: { autoComplete: 'street-address' },
  postcode: { ...verbatim, autoCapitalize: 'characters', dir: 'ltr', autoComplete: 'postal-code' },
  birthday: { type: 'date', max: '9999-12-31', autoComplete: 'bday' },
  amount: decimal,
  arrived: decimal,
  accountNumber: { ...verbatim, dir: 'ltr' },
  points: digits,
  quantity: digits,
  lossLimit: digits,
  timeLimit: digits,
  captcha: digits,
  verificationCode: { ...digits, autoComplete: 'one-time-code', maxLength: 255 },
  affiliateCode: verbatim,
  referralCode: verbatim,
  recommenderId: verbatim,
};

/** `label` is required for a name that has none in the wording. */
type FieldProps = Partial<TextFieldProps> & ({ name: InputName } | { name: string; label: string });

/** A text field of the form above it, labelled by its name. */
export function Field({ name, ...rest }: FieldProps): ReactNode {
  const t = useAccountWording();
  const { values, change } = useCurrentForm();
  const [revealed, setRevealed] = useState(false);
  const secret = /password/i.test(name) && {
    ...verbatim,
    type: revealed ? 'text' : 'password',
    after: (
      <IconButton
        type="button"
        aria-label={t('form.showPassword')}
        aria-pressed={revealed}
        onClick={() => setRevealed(!revealed)}
      >
        {revealed ? <EyeOff size={18} /> : <Eye size={18} />}
      </IconButton>
    ),
  };
  return (
    <TextField
      name={name}
      label={rest.label ?? t(`field.${name as InputName}`)}
      autoComplete="off"
      value={values[name] ?? ''}
      error={useFieldError(name)}
      onChange={({ target }) => change(name, target.value)}
      {...INPUTS[name]}
      {...secret}
      {...rest}
    />
  );
}

export function CheckField({ name, label }: { name: string; label: string }): ReactNode {
  const { values, change } = useCurrentForm();
  return (
    <Checkbox
      name={name}
      label={label}
      checked={values[name] === 'on'}
      error={useFieldError(name)}
      onChange={({ target }) => change(name, target.checked ? 'on' : '')}
    />
  );
}
