import type { Meta } from '@storybook/react-vite';
import { screen, userEvent } from 'storybook/test';
import { DRAFT } from '@stories/fixtures/studio';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Drafts' } satisfies Meta;

const edited = { 'theme.json': { extends: 'midnight', brand: '#e8590c' } };

async function press(name: RegExp, role = 'button'): Promise<void> {
  await userEvent.click(await screen.findByRole(role, { name }, { timeout: 10_000 }));
}

export const Frame = studioPage({}, { edited, draft: { editors: ['maria', 'robin'] } });

export const Loading = studioPage({}, { calls: { studio: 'loading' } });

export const OpenDrafts = studioPage(
  { draft: DRAFT.id },
  {
    edited,
    calls: {
      drafts: {
        answer: ['New terms for the autumn reload bonus, in every language', 'عروض رمضان'].map((name) => ({
          ...DRAFT,
          id: name,
          name,
          editors: ['maria'],
          changedFiles: ['theme.json'],
        })),
      },
    },
    play: () => press(/^Drafts/),
  },
);

export const Clash = studioPage(
  {},
  {
    edited,
    draft: { clashes: [{ file: 'theme.json', path: ['brand'], mine: '#e8590c', theirs: '#0f7b8a' }] },
    play: () => press(/^Choose which/),
  },
);

export const Shortcuts = studioPage(
  {},
  { play: () => press(/^Studio menu/).then(() => press(/^Keyboard/, 'menuitem')) },
);
