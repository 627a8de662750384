import type { Meta } from '@storybook/react-vite';
import { part } from '@stories/story';
import { PageSkeleton } from './page-skeleton';

export default { title: 'UI kit/Skeleton' } satisfies Meta;

export const Loading = part(PageSkeleton);
