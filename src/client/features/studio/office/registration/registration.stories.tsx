import type { Meta } from '@storybook/react-vite';
import { STUDIO_FACTS } from '@stories/fixtures/studio';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Registration' } satisfies Meta;

const section = 'registration';

const options = [{ value: 'Radio' }, { value: 'A friend' }];
const live = {
  'register.json': {
    email: { required: true },
    custom: [{ id: 'source', label: 'How did you hear of us?', type: 'choice', options }],
  },
};

export const Fields = studioPage({ section, item: 'username' }, { live });

export const OwnQuestion = studioPage({ section, item: 'custom.0' }, { live });

const register = { ...STUDIO_FACTS.register, duties: ['verifiedIdentityBeforePlay' as const] };

export const RequiredByLaw = studioPage(
  { section, item: 'birthday' },
  {
    info: { jurisdiction: { name: 'Great Britain', forcedFlags: {} } },
    calls: { studioFacts: { answer: { ...STUDIO_FACTS, register } } },
  },
);
