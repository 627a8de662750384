import type { Meta } from '@storybook/react-vite';
import { screen, userEvent } from 'storybook/test';
import { SHARED_LINK } from '@stories/fixtures/studio';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Sharing' } satisfies Meta;

async function press(name: string): Promise<void> {
  await userEvent.click(await screen.findByRole('button', { name }, { timeout: 10_000 }));
}

export const FirstLink = studioPage(
  {},
  { calls: { previewLinks: { answer: [] } }, play: () => press('Share') },
);

export const LinkMade = studioPage(
  {},
  {
    calls: { previewLinks: { answer: [SHARED_LINK, { ...SHARED_LINK, id: 'second', createdBy: 'robin' }] } },
    play: () => press('Share').then(() => press('Create link')),
  },
);
