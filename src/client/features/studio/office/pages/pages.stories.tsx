import type { Meta } from '@storybook/react-vite';
import { screen, userEvent } from 'storybook/test';
import { artOf } from '@stories/fixtures/art';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Pages' } satisfies Meta;

const FILE = 'pages/summer.json';
const SUMMER = { section: 'pages', page: '/summer' };
const LIST = { section: 'pages', item: 'all' };

/** Storybook has no server to draw a share picture, so the brand has its own, which leads to generated art. */
const live = { 'assets/share.svg': `../..${artOf('star').url}` };

const edited = {
  [FILE]: {
    title: 'Long summer evenings at the live tables',
    description: 'Six weeks of late tables, with a host at each.',
    blocks: [
      { type: 'hero', title: 'Long summer evenings', buttons: [{ label: 'Join', link: '/nowhere' }] },
      { type: 'columns', columns: [[{ type: 'richText', title: 'عروض الصيف', html: '<p>مرحبا</p>' }], []] },
      { type: 'promotions', when: { audience: ['member', 'agent'] } },
      { type: 'winners', when: { endsAt: '2020-09-01T00:00' } },
    ],
  },
  'layout.json': {
    menus: { top: [{ entry: '...' }, { label: 'Summer', link: '/summer' }] },
    redirects: [{ from: '/sommer', to: '/summer' }],
  },
};

const problems = [
  {
    severity: 'warning' as const,
    message: 'There is no page at /nowhere.',
    file: FILE,
    path: ['blocks', 0, 'buttons', 0, 'link'],
    brands: [],
    isNew: true,
  },
];

const pressing = (button: RegExp, item?: string) => async (): Promise<void> => {
  await userEvent.click(await screen.findByRole('button', { name: button }, { timeout: 10_000 }));
  if (item) await userEvent.click(await screen.findByRole('menuitem', { name: item }));
  await screen.findByRole('dialog');
};

const thousand = Object.fromEntries(
  Array.from({ length: 999 }, (_, index) => [
    `pages/guides/${index + 1}.json`,
    { title: `Guide ${index + 1}`, blocks: [] },
  ]),
);

export const Outline = studioPage(SUMMER, { edited, draft: { problems } });
export const HiddenBlock = studioPage({ ...SUMMER, item: '/summer#2' }, { edited });
export const Columns = studioPage({ ...SUMMER, item: '/summer#1' }, { edited });
export const Palette = studioPage(SUMMER, { edited, play: pressing(/^Add block$/) });
export const Settings = studioPage({ ...SUMMER, item: '/summer' }, { live, edited });
export const BuiltInPage = studioPage({ section: 'pages', item: '/promotions' }, { live });
export const NoPage = studioPage(SUMMER);
export const Footer = studioPage({ section: 'pages', item: 'footer' });
export const AThousandPages = studioPage(LIST, { live: thousand });
export const Redirects = studioPage({ section: 'pages', item: 'redirects' }, { edited });
export const NewRedirect = studioPage(
  { section: 'pages', item: 'redirects' },
  { play: pressing(/^Add redirect/) },
);
export const NewPage = studioPage(LIST, { play: pressing(/^New page/) });
export const ChangingAnAddress = studioPage(LIST, {
  edited,
  play: pressing(/^Actions for Long/, 'Change address'),
});
export const Deleting = studioPage(LIST, { edited, play: pressing(/^Actions for Long/, 'Delete') });
