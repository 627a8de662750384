import type { ReactNode } from 'react';
import { BlockList, useHasOwnHeading, useLandingBlocks } from '@/client/runtime/blocks';
import { useSite } from '@/client/runtime/use-api';
import { useCurrentRoute } from '@/client/runtime/use-gates';
import { VisuallyHidden } from '@/client/ui/layout';
import { LANDING_PATHS } from '@/shared/pages/page-path';

export function LandingPage(): ReactNode {
  const { name, tagline } = useSite();
  const landing = useCurrentRoute()?.path === LANDING_PATHS.lottoLanding ? 'lottoLanding' : 'landing';
  const blocks = useLandingBlocks(landing);
  return (
    <>
      {!useHasOwnHeading(blocks) && (
        <VisuallyHidden as="h1">
          {name} · {tagline}
        </VisuallyHidden>
      )}
      <BlockList blocks={blocks} landing={landing} />
    </>
  );
}
