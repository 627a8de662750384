import type { Meta } from '@storybook/react-vite';
import { Inbox } from 'lucide-react';
import { sample } from '@stories/story';
import { Button } from './button';
import { MessagePanel } from './message-panel';

export default { title: 'UI kit/Message panel' } satisfies Meta;

export const WithAction = sample(() => (
  <MessagePanel icon={Inbox} title="Nothing here yet" message="What you save will appear here.">
    <Button>Browse games</Button>
  </MessagePanel>
));
