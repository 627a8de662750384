import type { Meta } from '@storybook/react-vite';
import { page } from '@stories/story';

export default { title: 'Shell/Closed' } satisfies Meta;

export const Maintenance = page('/', { status: 'maintenance' });
export const RegionBlocked = page('/', { status: 'regionBlocked' });
export const BlockedIp = { ...page('/', { status: 'ipBlocked' }), name: 'Blocked IP' };
