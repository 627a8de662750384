import type { Meta } from '@storybook/react-vite';
import { artOf } from '@stories/fixtures/art';
import { sample } from '@stories/story';
import { ArtCard, ArtCards } from './art-card';
import { ArtHeader } from './art-header';
import { Button } from './button';

export default { title: 'UI kit/Art card' } satisfies Meta;

export const Cards = sample(() => (
  <ArtCards>
    <ArtCard id="gift" title="A gift" picture={artOf('gift')} badge="4 left">
      <Button>Redeem</Button>
    </ArtCard>
    <ArtCard
      id="lantern"
      title="A lantern"
      summary="With a summary, the buttons still line up."
      picture={artOf('lantern')}
    >
      <Button>Redeem</Button>
    </ArtCard>
  </ArtCards>
));

export const Headers = sample(() => (
  <ArtCards>
    <ArtHeader picture={artOf('crown')} badge="With art" />
    <ArtHeader picture={{ url: artOf('star').url }} badge="Background only" />
  </ArtCards>
));
