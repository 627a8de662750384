import type { Meta } from '@storybook/react-vite';
import { useSite } from '@/client/runtime/use-api';
import { sample } from '@stories/story';
import { PageBanner } from './page-banner';

export default { title: 'UI kit/Page banner' } satisfies Meta;

export const WithSubtitle = sample(function WithSubtitle() {
  const { name, tagline, look } = useSite();
  return (
    <PageBanner
      title={name}
      subtitle={tagline}
      scene={{ motif: 'crown', hue: look.hue, seed: look.backdropSeed }}
    />
  );
});
