import type { Meta } from '@storybook/react-vite';
import { Gift } from 'lucide-react';
import { part } from '@stories/story';
import { Button } from './button';
import { Muted } from './layout';
import { Section } from './section';

export default { title: 'UI kit/Section' } satisfies Meta;

export const WithIconAndAction = part(() => (
  <Section title="This week" icon={Gift} actions={<Button $tone="quiet">See all</Button>}>
    <Muted>A section gives its content a heading and the page's margins.</Muted>
  </Section>
));
