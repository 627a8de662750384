import type { Meta } from '@storybook/react-vite';
import { modal } from '@stories/story';

export default { title: 'Features/Language' } satisfies Meta;

export const LanguageModal = modal('language');
