import type { Meta } from '@storybook/react-vite';
import { DEFAULT_RULES } from '@/shared/features/accounts/registration/fields';
import { BOT_CHECK_PENDING, BUSY, fillIn } from '@stories/form-play';
import { reaching } from '@stories/machine-story';
import { modal, page, type StoryOptions } from '@stories/story';
import { registrationMachine as machine } from './registration-machine';

export default { title: 'Machines/Registration' } satisfies Meta;

const TYPED = {
  username: 'newmember',
  password: 'a password',
  confirmPassword: 'a password',
  termsAccepted: 'on',
};
const INVITED = { affiliateCode: 'NOBODY' };
const WITH_CODE = { mobileNum: '+84912345678', verificationCode: '123456' };

/** One short form for every brand, so that a story can fill it in. */
function submitted(more: Record<string, string>, until: string, options: StoryOptions): StoryOptions {
  const shown = (name: 'affiliateCode' | 'mobileNum') => ({
    [name]: { ...DEFAULT_RULES[name], enabled: name in more },
  });
  return {
    persona: 'guest',
    flags: { USERNAMEREG3: true, REGMOBVERF3: true },
    play: fillIn({ ...TYPED, ...more }, { until }),
    ...options,
    site: (site) => ({
      register: { ...DEFAULT_RULES, ...shown('affiliateCode'), ...shown('mobileNum') },
      jurisdiction: undefined,
      ...options.site?.(site),
    }),
  };
}

export const Editing = reaching(machine, 'editing', modal('register'));
export const EditingAfterARefusal = reaching(
  machine,
  'editing',
  modal('register', submitted({}, '[role=alert]', { calls: { register: { refuse: 'username_taken' } } })),
);
export const CheckingInvitation = reaching(
  machine,
  'checkingInvitation',
  modal('register', submitted(INVITED, BUSY, { calls: { checkAffiliate: 'loading' } })),
);
export const InvitationRefused = reaching(
  machine,
  'invitationRefused',
  modal('register', submitted(INVITED, '[role=alert]', { reply: 'wrongCode' })),
);
export const CheckingBot = reaching(
  machine,
  'checkingBot',
  modal('register', submitted({}, BUSY, BOT_CHECK_PENDING)),
);
export const Registering = reaching(
  machine,
  ['provingPhone', 'registering'],
  modal('register', submitted(WITH_CODE, BUSY, { calls: { register: 'loading' } })),
);
export const Registered = reaching(
  machine,
  'registered',
  page(
    '/register',
    submitted({}, 'header [aria-haspopup=menu]', {
      reply: 'success',
      member: { facts: ['firstLogin', 'unverified'] },
    }),
  ),
);
