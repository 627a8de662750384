import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from 'storybook/test';
import account from '@/shared/locales/ar/account.json';
import server from '@/shared/locales/ar/server.json';
import site from '@/shared/locales/ar/site.json';
import { ENGLISH } from '@/shared/wording/english';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Wording' } satisfies Meta;

const WORDING = { en: ENGLISH, ar: { ...site, ...account, ...server } };

const edited = { 'locales/en.json': { 'nav.home': 'Lobby', 'banner.welcome.title': 'Ahoy!' } };

function wording(language: keyof typeof WORDING, list: string): StoryObj {
  return studioPage(
    { section: 'wording', language },
    {
      edited,
      calls: { platformWording: { answer: WORDING[language] } },
      play: async ({ userEvent }) =>
        userEvent.click(await screen.findByRole('radio', { name: list }, { timeout: 10_000 })),
    },
  );
}

export const OwnWording = wording('en', 'Your wording');
export const RightToLeft = wording('ar', 'All texts');
export const NoOwnWording = wording('ar', 'Your wording');
export const Missing = wording('ar', 'What is missing');
export const NothingMissing = wording('en', 'What is missing');
export const Loading = studioPage({ section: 'wording' }, { calls: { platformWording: 'loading' } });
export const LoadError = studioPage({ section: 'wording' }, { calls: { platformWording: 'error' } });
