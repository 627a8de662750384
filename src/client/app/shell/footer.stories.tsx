import type { Meta } from '@storybook/react-vite';
import { part } from '@stories/story';
import { Footer } from './footer';

export default { title: 'Shell/Footer' } satisfies Meta;

export const Default = part(Footer);
export const OnAPhone = part(Footer, { viewport: 'phone' });
