import type { Meta } from '@storybook/react-vite';
import { sample } from '@stories/story';
import { SelectField } from './select-field';

export default { title: 'UI kit/Select field' } satisfies Meta;

const OPTIONS = ['Football', 'Tennis', 'Darts'].map((label) => ({ value: label, label }));

export const Chosen = sample(() => <SelectField label="Favourite sport" options={OPTIONS} />);
export const Refused = sample(() => (
  <SelectField label="Favourite sport" options={OPTIONS} error="Choose one of the options." required />
));
