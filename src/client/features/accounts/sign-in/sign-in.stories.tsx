import type { Meta } from '@storybook/react-vite';
import type { ExtraCheck as Check } from '@/shared/features/accounts/endpoints/parts';
import { fillIn, SMS_ONLY } from '@stories/form-play';
import { modal, page } from '@stories/story';

export default { title: 'Features/Sign-in' } satisfies Meta;

const TYPED = { username: 'samplemember', password: 'a password' };
const byUsername = {
  flags: { REG3: true, USERNAMEREG3: true, COMM3: true, CAPTCHA3: true },
  play: fillIn(TYPED),
};
const bySms = { flags: SMS_ONLY, play: fillIn({ mobileNum: '+84912345678', verificationCode: '123456' }) };
const checkBy = (...methods: Check['methods']) => ({ useProps: (): Check => ({ ticket: 'story', methods }) });

export const Blank = modal('login');
export const NotFilledIn = modal('login', { play: fillIn({}) });
export const WrongPassword = modal('login', { ...byUsername, reply: 'wrongCode' });
export const LockedOut = modal('login', { ...byUsername, reply: 'lockedOut' });
export const Captcha = modal('login', {
  ...byUsername,
  calls: { login: { refuse: 'wrong_credentials', value: { captcha: true } } },
  play: fillIn(TYPED, { until: '[name=captcha]' }),
});
export const WrongCode = modal('login', { ...bySms, reply: 'wrongCode' });
export const CodeExpired = modal('login', { ...bySms, reply: 'expired' });
export const FormFailsToLoad = modal('login', { calls: { wording: 'error' } });
export const HeaderFormIncomplete = modal('incompleteLogin');
export const ExtraCheck = modal(
  'extraCheck',
  checkBy({ method: 'sms', hint: '•••678' }, { method: 'email', hint: 'm•••@example.com' }),
);
export const ExtraCheckByApp = modal('extraCheck', checkBy({ method: 'authenticator' }));
export const ExtraCheckByName = modal('extraCheck', checkBy({ method: 'payeeName' }));
export const ExtraCheckRefused = modal('extraCheck', {
  ...checkBy({ method: 'authenticator' }),
  reply: 'wrongCode',
  play: fillIn({ verificationCode: '123456' }),
});
export const SignOut = modal('logout', { member: {} });
export const SignOutOfAOneClickBrowser = modal('logout', {
  member: {},
  calls: { thisBrowser: { answer: { remembered: 'oneClick' } } },
});
export const LoginRoute = page('/login');
export const GoogleLoading = page('/oauth/google/callback?state=story&code=story', {
  calls: { finishSocial: 'loading' },
});
export const GoogleCancelled = page('/oauth/google/callback');
export const FacebookRefused = page('/oauth/facebook/callback?state=story&code=story', {
  calls: { finishSocial: { refuse: 'contact_your_agent' } },
});
export const SignOutAfterAnError = modal('logout', { member: {}, calls: { thisBrowser: 'error' } });
