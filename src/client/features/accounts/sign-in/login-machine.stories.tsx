import type { Meta } from '@storybook/react-vite';
import type { ExtraCheck } from '@/shared/features/accounts/endpoints/parts';
import { BOT_CHECK_PENDING, BUSY, fillIn } from '@stories/form-play';
import { reaching } from '@stories/machine-story';
import { modal, page, type StoryOptions } from '@stories/story';
import { loginMachine } from './login-machine';

export default { title: 'Machines/Login' } satisfies Meta;

const check: ExtraCheck = { ticket: 'story', methods: [{ method: 'email', hint: 'm•••@example.com' }] };

function submitted(until: string, options: StoryOptions): StoryOptions {
  const play = fillIn({ username: 'samplemember', password: 'a password' }, { until });
  return {
    persona: 'guest',
    flags: { REG3: true, USERNAMEREG3: true, PASS3: true, PWDEXPFORCECHANGE3: true },
    play,
    ...options,
  };
}

export const Editing = reaching(loginMachine, 'editing', modal('login'));
export const Proving = reaching(loginMachine, 'proving', modal('login', submitted(BUSY, BOT_CHECK_PENDING)));
export const SigningIn = reaching(
  loginMachine,
  'signingIn',
  modal('login', submitted(BUSY, { calls: { login: 'loading' } })),
);
export const NeedsExtraCheck = reaching(
  loginMachine,
  'needsExtraCheck',
  modal(
    'login',
    submitted('[name=verificationCode]', {
      calls: { login: { refuse: 'extra_check_needed', value: check } },
    }),
  ),
);
export const MustChangePassword = reaching(
  loginMachine,
  'mustChangePassword',
  page('/login', submitted('[name=newPassword]', { reply: 'expired' })),
);
export const SignedIn = reaching(
  loginMachine,
  'signedIn',
  page('/login', submitted('header [aria-haspopup=menu]', { reply: 'success' })),
);
