import type { Meta } from '@storybook/react-vite';
import { block, page } from '@stories/story';

export default { title: 'Features/Landing' } satisfies Meta;

export const HomePage = page('/');
export const LottoPage = page('/lotto');
export const PageLoading = page('/', { calls: { announcements: 'loading', gameList: 'loading' } });
export const PageError = page('/', { calls: { announcements: 'error', gameList: 'error' } });
export const RichTextBlock = block({
  type: 'richText',
  title: 'Keep it light',
  html: '<p><strong>Fun comes first.</strong> Decide how long you will play, and take breaks.</p><p><a href="/help">Read our advice</a></p>',
});
