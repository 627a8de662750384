import type { Meta } from '@storybook/react-vite';
import { Search } from 'lucide-react';
import { sample } from '@stories/story';
import { TextField } from './text-field';

export default { title: 'UI kit/Text field' } satisfies Meta;

export const Blank = sample(() => <TextField label="Nickname" />);
export const Filled = sample(() => <TextField label="Nickname" defaultValue="Lucky Seven" />);
export const WithIcon = sample(() => <TextField type="search" label="Search games" icon={Search} />);
