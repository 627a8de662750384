import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen, userEvent } from 'storybook/test';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { STAFF } from '@stories/fixtures/office';
import { DRAFT, HISTORY, LIVE_SITE, STUDIO_INFO } from '@stories/fixtures/studio';
import { officePage } from '@stories/office-story';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Review' } satisfies Meta;

const edited = {
  'theme.json': { extends: 'midnight', brand: '#e8590c' },
  'content/banners.json': [
    { title: { en: 'Evenings by the water', de: 'Lange Abende am Wasser', ar: 'أمسيات على الماء' } },
  ],
  'pages/summer.json': { title: 'Summer nights', blocks: [{ type: 'hero', title: 'Stay out late' }] },
  'pages/vip-club.json': null,
};

function review({ calls, ...options }: NonNullable<Parameters<typeof studioPage>[1]> = {}): StoryObj {
  const usual = { draftSituations: { answer: [] }, siteHistory: { answer: HISTORY } };
  return studioPage({ section: 'review' }, { edited, calls: { ...usual, ...calls }, ...options });
}

async function publish(): Promise<void> {
  await userEvent.click(await screen.findByRole('button', { name: /^Publish/ }, { timeout: 10_000 }));
}

const problem = { brands: [DRAFT.site], isNew: true };
const problems: SiteProblem[] = [
  { ...problem, severity: 'error', file: 'theme.json', path: ['brand'], message: 'This is not a colour.' },
  {
    ...problem,
    severity: 'warning',
    file: 'pages/summer.json',
    path: ['title'],
    message: 'It has no text in German.',
  },
];

export const ReadyToPublish = review();
export const NothingChanged = review({ edited: {} });
export const WithProblems = review({ draft: { problems } });
export const ForAnEditor = review({ calls: { staffSelf: { answer: { ...STAFF, role: 'editor' } } } });
export const NeedsApproval = review({ draft: { requiresApproval: true, editors: ['maria'] } });
export const Published = review({ reply: 'success', play: publish });
export const NoAnswer = review({ calls: { publishDraft: 'error' }, play: publish });

export const ForAFamily = review({
  info: {
    site: { id: '_coast', name: 'coast', isFamily: true },
    brands: [...STUDIO_INFO.brands, { id: 'pier', name: 'Pier Nine' }],
  },
  calls: {
    draftReach: {
      answer: [
        { id: DRAFT.site, overridden: [] },
        { id: 'pier', overridden: [{ file: 'theme.json', path: ['brand'], value: '#5f3dc4' }] },
      ],
    },
  },
});

export const OnTheHomePage = officePage('', {
  calls: { drafts: { answer: [{ ...DRAFT, changedFiles: Object.keys(LIVE_SITE), approvedBy: 'maria' }] } },
});
