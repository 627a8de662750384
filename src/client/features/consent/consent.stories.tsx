import type { Meta } from '@storybook/react-vite';
import { Slot } from '@/client/runtime/hosts';
import { modal, part, type StoryOptions } from '@stories/story';

export default { title: 'Features/Consent' } satisfies Meta;

/** Few brands have analytics, so these stories give it to all of them. */
const withAnalytics: StoryOptions = {
  site: ({ settings }) => ({ settings: { ...settings, hasAnalytics: true } }),
};

export const Notice = part(() => <Slot name="overlay" />, withAnalytics);
export const ConsentModal = modal('consent', withAnalytics);
