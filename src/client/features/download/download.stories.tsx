import type { Meta } from '@storybook/react-vite';
import { block, modal, page } from '@stories/story';

export default { title: 'Features/Download' } satisfies Meta;

export const AppDownloadBlock = block({ type: 'appDownload' });
export const DownloadModal = modal('download');
export const DownloadPage = page('/down');
export const PageWithOnlyTheLiteApp = page('/down', {
  site: ({ settings, resources }) => ({
    settings: { ...settings, hasApp: false },
    resources: resources.filter(({ resourceType }) => resourceType !== 'download'),
  }),
});
