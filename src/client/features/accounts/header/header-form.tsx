import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useSiteState } from '@/client/runtime/runtime';
import { useSite } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Form } from '@/client/ui/form';
import { color, faded, from, radius, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { loginMethodsOf } from '@/shared/features/accounts/gates';

const Inline = styled(Form)`
  display: flex;
  gap: 8px;
  input {
    display: none;
    inline-size: 156px;
    padding-inline: 16px;
    border: 1px solid ${faded(color.muted, 75)};
    border-radius: ${radius.control};
    background: none;
    font-size: ${text.small};
    &::placeholder {
      color: ${color.muted};
    }
    ${from.desktop} {
      display: block;
    }
  }
`;

/** It hands what was typed to the sign-in modal, so that a captcha or an extra check has somewhere to appear. */
export function HeaderForm({ tone }: { tone: 'quiet' | 'brand' }): ReactNode {
  const t = useWording();
  const openModal = useSiteState((state) => state.openModal);
  const [method] = loginMethodsOf(useSite().flags);
  const signIn = (form: HTMLFormElement): void => {
    const { username = '', password = '' } = Object.fromEntries(new FormData(form)) as Record<string, string>;
    if (Boolean(username.trim()) !== Boolean(password.trim())) return openModal({ modal: 'incompleteLogin' });
    form.reset();
    openModal({ modal: 'login', props: { username, password } });
  };
  const named = (label: string): object => ({ 'aria-label': label, placeholder: label });
  return (
    <Inline onSubmit={signIn}>
      {method !== 'sms' && (
        <>
          <input
            name="username"
            autoComplete="username"
            autoCapitalize="none"
            {...named(t(method === 'mobile' ? 'field.mobileNum' : 'field.username'))}
          />
          <input
            name="password"
            type="password"
            autoComplete="current-password"
            {...named(t('field.password'))}
          />
        </>
      )}
      <Button $tone={tone} aria-haspopup="dialog">
        {t('account.login')}
      </Button>
    </Inline>
  );
}
