import type { Meta } from '@storybook/react-vite';
import { useApi } from '@/client/runtime/use-api';
import type { Banner, Notice, Popup } from '@/shared/features/announcements/endpoints';
import { artOf } from '@stories/fixtures/art';
import { FINISHED_ARTWORK } from '@stories/fixtures/artwork';
import { block, modal } from '@stories/story';

export default { title: 'Features/Announcements' } satisfies Meta;

/** Enough for more pages than the pager has numbers for. */
const NOTICES = Array.from({ length: 17 }, (_, index): Notice => ({
  title: `Notice ${index + 1}`,
  content: '<p>A made-up notice.</p>',
  excerpt: 'A made-up notice.',
  startDateStr: '15 Jan 2027',
}));

const POPUPS: Popup[] = [
  {
    execution: 'B',
    title: 'Ask us anything',
    content: '<p>The first of two.</p>',
    link: '/help',
    ...artOf('star'),
  },
  { execution: 'B', title: 'New this week', content: '<p>The second of two.</p>', ...artOf('gift') },
];

const ARTWORK_BANNER: Banner = {
  groupName: 'w_home',
  title: '',
  url: FINISHED_ARTWORK.url,
  picture: FINISHED_ARTWORK,
  smallPrint: '18+. New players only. Terms apply.',
};

export const BannersBlock = block({ type: 'banners' });
export const WideBannersBlock = block({ type: 'banners', wide: true });
export const FinishedArtwork = block(
  { type: 'banners' },
  {
    calls: { announcements: (recorded) => ({ ...recorded, banners: [ARTWORK_BANNER, ...recorded.banners] }) },
  },
);
export const NoticesBlock = block({ type: 'notices' });
export const NoticesModal = modal('notices');
export const NoticesError = modal('notices', { calls: { announcements: 'error' } });
export const AnnouncementsModal = modal('announcements');
export const AnnouncementsPaged = modal('announcements', {
  calls: { announcements: (recorded) => ({ ...recorded, notices: NOTICES }) },
});
export const AnnouncementsEmpty = modal('announcements', {
  calls: { announcements: (recorded) => ({ ...recorded, notices: [], promotions: [] }) },
});
export const PopupsModal = modal('popups', {
  useProps() {
    const { popups } = useApi('announcements', { types: 'PU' });
    return popups.length > 0 ? { popups } : undefined;
  },
});
export const SeveralPopups = modal('popups', { useProps: () => ({ popups: POPUPS }) });
