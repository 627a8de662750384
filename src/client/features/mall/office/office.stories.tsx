import type { Meta } from '@storybook/react-vite';
import { officePage } from '@stories/office-story';
import { WAITING_REDEMPTIONS } from '../story-fixtures';

export default { title: 'Back office' } satisfies Meta;

export const Redemptions = officePage('/redemptions', { calls: WAITING_REDEMPTIONS });
