import type { Meta } from '@storybook/react-vite';
import { sample } from '@stories/story';
import { Stack } from './layout';
import { Meter } from './meter';

export default { title: 'UI kit/Meter' } satisfies Meta;

export const EmptyToFull = sample(() => (
  <Stack>
    {[0, 13, 20].map((done) => (
      <Meter key={done} label="Bets" figures={`${done} of 20`} share={done / 20} />
    ))}
  </Stack>
));
