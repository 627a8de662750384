import type { Meta } from '@storybook/react-vite';
import { Gift, Search, X } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { sample } from '@stories/story';
import { Badge, Button, Chip, IconButton } from './button';
import { ChipRow } from './chip-row';
import { useWording } from './use-wording';

export default { title: 'UI kit/Buttons' } satisfies Meta;

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px;
`;

export const Tones = sample(() => (
  <Row>
    <Button>Brand</Button>
    <Button $tone="accent">Accent</Button>
    <Button $tone="quiet">Quiet</Button>
    <Button>
      <Gift size={18} />
      With an icon
    </Button>
    <Button disabled>Disabled</Button>
  </Row>
));

export const IconButtons = sample(() => (
  <Row>
    <IconButton aria-label="Search">
      <Search size={22} />
    </IconButton>
    <IconButton aria-label="Close" disabled>
      <X size={22} />
    </IconButton>
  </Row>
));

export const Chips = sample(function Chips() {
  const t = useWording();
  const [chosen, setChosen] = useState('HOT');
  return (
    <ChipRow aria-label={t('games.categories')}>
      {(['HOT', 'RNG', 'LIVE', 'SPORTS', 'FISH'] as const).map((category) => (
        <Chip key={category} aria-pressed={category === chosen} onClick={() => setChosen(category)}>
          {t(`category.${category}`)}
        </Chip>
      ))}
    </ChipRow>
  );
});

export const Badges = sample(function Badges() {
  const t = useWording();
  return (
    <Row>
      <Badge>{t('promotionType.newbie')}</Badge>
      <Badge>{t('promotionType.vip')}</Badge>
    </Row>
  );
});
