import type { Meta, StoryObj } from '@storybook/react-vite';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Forms' } satisfies Meta;

function formOf(block: object, field?: (string | number)[]): StoryObj {
  return studioPage(
    {
      section: 'pages',
      page: '/vip-club',
      item: '/vip-club#0',
      ...(field && { field: JSON.stringify(['blocks', 0, ...field]) }),
    },
    {
      live: { 'pages/vip-club.json': { title: 'VIP club', blocks: [block] } },
      calls: {
        catalogueChoices: { answer: [{ value: 'reef-7', label: 'Reef Sevens', detail: 'Amber Gate' }] },
      },
    },
  );
}

export const List = formOf(
  {
    type: 'cards',
    items: [
      { icon: 'dice', title: 'Games', text: 'Six hundred of them' },
      { icon: 'wallet', title: { en: 'Payments', ar: 'المدفوعات' } },
    ],
  },
  ['items', 1, 'title'],
);

export const Table = formOf({
  type: 'table',
  headers: ['Level', 'Points'],
  rows: [
    ['Silver', '1,000'],
    ['Gold', '5,000'],
  ],
});

export const WhoAndWhen = formOf(
  { type: 'winners', when: { audience: ['guest'], languages: ['de'], startsAt: '2027-01-31T18:00:00' } },
  ['when', 'startsAt'],
);

export const PickedGames = formOf({ type: 'gameRail', games: ['reef-7'] });
