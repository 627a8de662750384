import type { Meta } from '@storybook/react-vite';
import { FIELD_NAMES } from '@/shared/features/accounts/registration/fields';
import { recordOf } from '@/shared/records';
import { WITH_CUSTOM_FIELDS } from '@stories/fixtures/custom-fields';
import { fillIn } from '@stories/form-play';
import { block, modal, page } from '@stories/story';

export default { title: 'Features/Registration' } satisfies Meta;

export const Blank = modal('register');
export const NotFilledIn = modal('register', { play: fillIn({}) });
export const EveryField = modal('register', {
  site: ({ register }) => ({
    register: recordOf(FIELD_NAMES, (name) => ({ ...register[name], enabled: true })),
  }),
});
export const CustomFields = modal('register', WITH_CUSTOM_FIELDS);
export const CustomFieldsNotFilledIn = modal('register', { ...WITH_CUSTOM_FIELDS, play: fillIn({}) });
export const AfterGoogle = modal('finishRegistering', { useProps: () => ({ ticket: 'story' }) });
export const AfterOneClick = modal('credentials', {
  useProps: () => ({ account: 'p7k2m9x4qd', password: 'w3nd-8kpa-x5tr' }),
});
export const RegisterRoute = page('/register');
export const Block = block({ type: 'registerForm' });
export const BlockForACampaign = block(
  {
    type: 'registerForm',
    title: 'Join the supporters’ club',
    text: 'It takes about a minute.',
    buttonLabel: 'Join now',
  },
  WITH_CUSTOM_FIELDS,
);
export const BlockForAMember = block({ type: 'registerForm' }, { member: {} });
