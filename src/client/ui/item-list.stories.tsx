import type { Meta } from '@storybook/react-vite';
import { KeyRound, Mail } from 'lucide-react';
import { sample } from '@stories/story';
import { Card } from './card';
import { Item, ItemList, Status } from './item-list';

export default { title: 'UI kit/Item list' } satisfies Meta;

export const InACard = sample(() => (
  <Card title="A card" lead="What it is about.">
    <ItemList>
      <Item icon={KeyRound} title="One item" status={<Status $good>On</Status>}>
        Its detail
      </Item>
      <Item icon={Mail} title="Another" status={<Status>Off</Status>}>
        Its detail
      </Item>
    </ItemList>
  </Card>
));
