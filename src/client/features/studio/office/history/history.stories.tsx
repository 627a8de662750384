import type { Meta } from '@storybook/react-vite';
import { screen, userEvent } from 'storybook/test';
import { HISTORY, LIVE_SITE } from '@stories/fixtures/studio';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/History' } satisfies Meta;

const theme = (brand: string): Record<string, unknown> => ({ 'theme.json': { extends: 'midnight', brand } });

const calls = {
  siteHistory: { answer: HISTORY },
  siteHistoryEntry: { answer: { before: theme('#e8590c'), after: theme('#5f3dc4'), isFirst: false } },
  revisionFiles: {
    answer: { live: LIVE_SITE, version: '1', leavesFamily: false, restored: theme('#5f3dc4') },
  },
};

export const Versions = studioPage({ section: 'history' }, { calls });
export const AFolderEdit = studioPage({ section: 'history', item: '3' }, { calls });
export const Loading = studioPage({ section: 'history' }, { calls: { siteHistory: 'loading' } });
export const Failed = studioPage({ section: 'history' }, { calls: { siteHistory: 'error' } });

export const Restoring = studioPage(
  { section: 'history', item: '2' },
  {
    calls,
    async play() {
      await userEvent.click(
        await screen.findByRole('button', { name: 'Restore this version' }, { timeout: 10_000 }),
      );
    },
  },
);
