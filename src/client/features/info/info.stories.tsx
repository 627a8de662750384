import type { Meta } from '@storybook/react-vite';
import { page } from '@stories/story';

export default { title: 'Features/Info pages' } satisfies Meta;

export const Description = page('/description');
export const Sponsor = page('/sponsor');
export const PageError = page('/description', { calls: { infoPages: 'error' } });
