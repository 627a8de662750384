import type { Meta } from '@storybook/react-vite';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Content' } satisfies Meta;

const BANNERS = 'content/banners.json';

const banners = [
  {
    title: { en: 'Evenings by the water', de: 'Abende am Wasser', ar: 'أمسيات على الماء' },
    art: { motif: 'moon' },
  },
  {
    title: 'The long weekend of cards, wheels and very small stakes',
    link: '/promotions',
    art: { motif: 'cards', colour: '#0f9d77' },
    startsAt: '2099-06-01T18:00:00',
  },
  { title: 'Last spring', art: { motif: 'clover' }, endsAt: '2020-05-01T00:00:00' },
];

export const Banners = studioPage(
  { section: 'banners', item: 'banners.1' },
  { live: { [BANNERS]: banners } },
);

export const ChangedAndWrong = studioPage(
  { section: 'banners', item: 'banners.0', language: 'de' },
  {
    live: { [BANNERS]: banners },
    edited: {
      [BANNERS]: [{ ...banners[0], text: 'Open until late', link: '/vip-clbu' }, ...banners.slice(1)],
    },
    draft: {
      problems: [
        {
          severity: 'warning',
          file: BANNERS,
          path: [0, 'link'],
          message: '"/vip-clbu" is not a page of this site. Did you mean "/vip-club"?',
          brands: ['harbour'],
          isNew: true,
        },
      ],
    },
  },
);

export const NoPromotions = studioPage({ section: 'promotions' });

export const Promotion = studioPage(
  { section: 'promotions', item: 'promotions.0' },
  {
    live: {
      'content/promotions.json': [
        {
          id: 'draw',
          type: 'special',
          content: '<h3>How it works</h3><ul><li>Play</li><li>Draw a <a href="/help">ticket</a></li></ul>',
          offer: {
            kind: 'raffle',
            validBetPerTicket: '100',
            maxTickets: 5,
            prizes: [{ amount: '5', weight: 1 }],
          },
        },
      ],
    },
  },
);

export const BuiltInArticle = studioPage(
  { section: 'help', item: 'help.built-in.0' },
  {
    info: {
      builtInItems: {
        'content/help.json': {
          key: 'id',
          items: [{ id: 'terms', title: 'Terms of use', content: '<p>You must be 18 or older.</p>' }],
        },
      },
    },
  },
);

export const MallSettings = studioPage(
  { section: 'content', item: 'points' },
  {
    live: {
      'content/points.json': { validBetPerPoint: '1', items: [{ id: 'cap', title: 'A cap', points: 900 }] },
    },
  },
);
