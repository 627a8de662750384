import type { Meta } from '@storybook/react-vite';
import { WITH_CUSTOM_FIELDS } from '@stories/fixtures/custom-fields';
import { fillIn } from '@stories/form-play';
import { modal, page } from '@stories/story';

export default { title: 'Features/Passwords' } satisfies Meta;

export const Forgotten = modal('forgotPassword');
export const LinkSent = modal('forgotPassword', {
  flags: { REG3: true, USERNAMEREG3: true },
  reply: 'success',
  play: fillIn({ username: 'samplemember', email: 'member@example.com' }),
});
export const ForgottenNotFilledIn = modal('forgotPassword', { play: fillIn({}) });
export const Reset = page('/reset#story');
export const LinkExpired = page('/reset#story', {
  reply: 'expired',
  play: fillIn({ newPassword: 'Another-one-88' }),
});
export const Change = modal('changePassword', { member: {} });
export const ChangeNotFilledIn = modal('changePassword', { member: {}, play: fillIn({}) });
export const Weak = modal('changePassword', { member: { forcedChange: 'weak' } });
export const GivenWithCustomFields = modal('changePassword', {
  ...WITH_CUSTOM_FIELDS,
  member: { forcedChange: 'given' },
});
export const Expired = modal('changePassword', { member: { forcedChange: 'expired' } });
