import type { Meta } from '@storybook/react-vite';
import { sample } from '@stories/story';
import { Chip } from './button';
import { CountBadge } from './count-badge';
import { Row } from './layout';

export default { title: 'UI kit/Count badge' } satisfies Meta;

export const Counts = sample(() => (
  <Row>
    {[1, 24, 100].map((count) => (
      <Chip key={count}>
        Messages
        <CountBadge count={count} />
      </Chip>
    ))}
  </Row>
));
