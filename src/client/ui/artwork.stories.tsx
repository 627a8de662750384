import type { Meta } from '@storybook/react-vite';
import { FINISHED_ARTWORK } from '@stories/fixtures/artwork';
import { sample } from '@stories/story';
import { Artwork } from './artwork';

export default { title: 'UI kit/Artwork' } satisfies Meta;

export const Whole = sample(() => <Artwork picture={FINISHED_ARTWORK} />);

export const AroundItsFocus = sample(() => (
  <div style={{ inlineSize: 240, blockSize: 240 }}>
    <Artwork picture={{ ...FINISHED_ARTWORK, focus: '100% 50%' }} fill />
  </div>
));
