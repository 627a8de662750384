import type { ReactNode } from 'react';
import { BlockHost } from '@/client/runtime/hosts';
import { useSite } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { VisuallyHidden } from '@/client/ui/layout';

export function LandingPage(): ReactNode {
  const { name, tagline } = useSite();
  const landing = useCurrentRoute()?.path === '/lotto' ? 'lottoLanding' : 'landing';
  return (
    <>
      <VisuallyHidden as="h1">
        {name} · {tagline}
      </VisuallyHidden>
      <BlockHost landing={landing} />
    </>
  );
}
