import type { Meta } from '@storybook/react-vite';
import { WITH_CUSTOM_FIELDS } from '@stories/fixtures/custom-fields';
import { fillIn } from '@stories/form-play';
import { modal, page } from '@stories/story';

export default { title: 'Features/Member centre' } satisfies Meta;

const member = {};
const OWNER = { password: 'a password' };

export const Security = page('/member/security', { member });
export const SecurityLoading = page('/member/security', { member, calls: { security: 'loading' } });
export const SecurityError = page('/member/security', { member, calls: { security: 'error' } });
export const SecurityWithAnAuthenticator = page('/member/security', {
  member,
  calls: { security: (security) => ({ ...security, hasAuthenticator: true, recoveryCodesLeft: 9 }) },
});
export const Unverified = page('/member/security', { member: { facts: ['unverified'] } });
export const Trial = page('/member/security', { persona: 'trial', subject: undefined });
export const Profile = page('/member/profile', { member });
export const ProfileLoading = page('/member/profile', { member, calls: { profile: 'loading' } });
export const ProfileError = page('/member/profile', { member, calls: { profile: 'error' } });
export const ProfileWithCustomFields = page('/member/profile', {
  ...WITH_CUSTOM_FIELDS,
  member,
  calls: {
    profile: (profile) => ({
      ...profile,
      customAnswers: [
        {
          id: 'source',
          value: 'tv',
          option: 'On television',
          label: 'How did you hear of us?',
          state: 'current',
        },
        { id: 'rules', value: true, label: 'I accept the club rules.', state: 'reworded' },
        { id: 'shirt', value: 'XL', label: 'Shirt size', state: 'retired' },
        { id: 'draw', value: true, label: 'Enter me in the summer draw.', state: 'retired' },
      ],
    }),
  },
});
export const AgentProfile = page('/member/profile', {
  persona: 'agent',
  calls: { profile: (profile) => ({ ...profile, values: { fullname: 'Story Agent' } }) },
});
export const Devices = page('/member/devices', {
  member,
  calls: {
    devices: (devices) =>
      devices.flatMap((device) => [
        device,
        { ...device, id: 'other', current: false, handheld: false, name: '' },
        { ...device, id: 'remembered', current: false, signedIn: false, remembered: 'oneClick' as const },
      ]),
  },
});
export const DevicesEmpty = page('/member/devices', { member });
export const DevicesLoading = page('/member/devices', { member, calls: { devices: 'loading' } });
export const DevicesError = page('/member/devices', { member, calls: { devices: 'error' } });
export const PaymentPassword = modal('paymentPassword', { member });
export const PaymentPasswordNotFilledIn = modal('paymentPassword', { member, play: fillIn({}) });
export const VerifyPhone = modal('verifyContact', {
  member,
  useProps: () => ({ channel: 'phone' as const }),
});
export const VerifyEmail = modal('verifyContact', {
  member,
  useProps: () => ({ channel: 'email' as const }),
});
export const VerifyEmailRefused = modal('verifyContact', {
  member,
  reply: 'wrongCode',
  useProps: () => ({ channel: 'email' as const }),
  play: fillIn({ email: 'member@example.com', verificationCode: '123456', ...OWNER }),
});
export const AddAuthenticator = modal('addAuthenticator', { member });
export const ScanAuthenticator = modal('addAuthenticator', {
  member,
  reply: 'success',
  play: fillIn(OWNER, { until: '[name=verificationCode]' }),
});
export const RemoveAuthenticator = modal('removeAuthenticator', { member });
export const RemoveAuthenticatorRefused = modal('removeAuthenticator', {
  member,
  reply: 'wrongCode',
  play: fillIn({ ...OWNER, verificationCode: '123456' }),
});
export const RenewRecoveryCodes = modal('recoveryCodes', { member });
export const RecoveryCodes = modal('recoveryCodes', {
  member,
  reply: 'success',
  play: fillIn({ ...OWNER, verificationCode: '123456' }, { until: '[role=dialog] ul' }),
});
