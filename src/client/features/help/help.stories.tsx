import type { Meta } from '@storybook/react-vite';
import { screen, waitFor, within } from 'storybook/test';
import { typeInto } from '@stories/form-play';
import { modal, page } from '@stories/story';

export default { title: 'Features/Help' } satisfies Meta;

export const HelpPage = page('/help');
export const NothingFound = page('/help?search=umbrella');
export const PageLoading = page('/help', { calls: { helpCentre: 'loading' } });
export const PageError = page('/help', { calls: { helpCentre: 'error' } });
export const SupportCodeShown = page('/help#support-code', {
  async play({ userEvent, canvasElement }) {
    const button = await waitFor(
      () => within(canvasElement.querySelector('#support-code') as HTMLElement).getByRole('button'),
      { timeout: 10_000 },
    );
    await userEvent.click(button);
    await screen.findByText(/^MQ\d/);
  },
});
export const HelpModal = modal('help');
export const ModalSearched = modal('help', {
  calls: {
    // A made-up article, since no word is in every language's help.
    helpCentre: (articles) => [
      ...articles,
      { id: 'lost', title: 'Lost property', content: '<p>We keep an umbrella for a month.</p>' },
    ],
  },
  play: typeInto('[type=search]', 'umbrella', 'details[open]'),
});
