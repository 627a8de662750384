import type { Meta } from '@storybook/react-vite';
import { sample } from '@stories/story';
import { Fold } from './fold';

export default { title: 'UI kit/Fold' } satisfies Meta;

export const Accordion = sample(() => (
  <div>
    <Fold group="example" title="Open at first" open>
      Opening another of the group closes this one.
    </Fold>
    <Fold group="example" title="With a note" note="15 Jan 2027">
      The note shows while it is closed.
    </Fold>
  </div>
));
