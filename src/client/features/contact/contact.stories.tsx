import type { Meta } from '@storybook/react-vite';
import { screen } from 'storybook/test';
import type { SiteInfo } from '@/shared/api/site-info';
import { type Recording, UNOFFICIAL_CONTACT } from '@stories/recording';
import { modal, type StoryOptions } from '@stories/story';

export default { title: 'Features/Contact check' } satisfies Meta;

function check(pickContact: (site: SiteInfo) => string): StoryOptions['play'] {
  return async ({ userEvent, loaded }) => {
    await userEvent.click(await screen.findByRole('textbox'));
    await userEvent.paste(pickContact((loaded.recording as Recording).statuses.normal.info));
    await userEvent.keyboard('{Enter}');
    await screen.findByRole('alert');
  };
}

export const Blank = modal('contactCheck');
export const Official = modal('contactCheck', { play: check(({ mainDomain }) => mainDomain) });
export const NotOfficial = modal('contactCheck', { play: check(() => UNOFFICIAL_CONTACT) });
export const CheckError = modal('contactCheck', {
  calls: { checkContact: 'error' },
  play: check(() => UNOFFICIAL_CONTACT),
});
