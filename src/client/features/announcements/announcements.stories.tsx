import type { Meta } from '@storybook/react-vite';
import { block, modal } from '../../../../storybook/story';

export default { title: 'Features/Announcements' } satisfies Meta;

export const BannersBlock = block({ type: 'banners' });
export const WideBannersBlock = block({ type: 'banners', wide: true });
export const NoticesBlock = block({ type: 'notices' });
export const NoticesModal = modal('notices');
export const NoticesError = modal('notices', { calls: { announcements: 'error' } });
