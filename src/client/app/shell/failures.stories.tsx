import type { Meta } from '@storybook/react-vite';
import { lazyPart } from '@/client/runtime/lazy-part';
import { page } from '@stories/story';

export default { title: 'Shell/Failures' } satisfies Meta;

const LostPage = lazyPart<'LostPage', object>('LostPage', () =>
  Promise.reject(new Error('The script is gone')),
);

export const NotFound = page('/no-such-page');
export const ChunkFailure = page('/lost', {
  feature: { routes: [{ path: '/lost', title: 'failure.chunkTitle', Page: LostPage }] },
});
export const FailedCall = page('/help', { calls: { helpCentre: 'error' } });
export const FailedShell = page('/', { calls: { helpTopics: 'error' } });
export const RefusedCall = page('/help', { calls: { helpCentre: { refuse: 'not_available', status: 403 } } });
