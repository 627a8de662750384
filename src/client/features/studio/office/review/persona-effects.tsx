import type { ReactNode } from 'react';
import { ReadFailure } from '@/client/runtime/records/read-failure';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { EffectList } from '../features/effect-list';
import { useDraftEffects } from '../features/use-draft-effects';
import { Hint } from '../kit/panel';
import { useDraft } from '../state/use-draft';
import { Part } from './review-look';

/** What each persona gains and loses on one brand. */
export function BrandEffects({ brandId }: { brandId: string }): ReactNode {
  const { id, version } = useDraft((draft) => ({ id: draft.id, version: draft.version }));
  const { data, error, refetch } = useDraftEffects(id, version);
  if (error) return <ReadFailure error={error} onRetry={refetch} />;
  if (!data) return <PageSkeleton rows={1} />;
  const effects = data.find((brand) => brand.id === brandId)?.effects;
  if (!effects) return <Hint>What visitors gain and lose shows once the problems are fixed.</Hint>;
  if (effects.length === 0) return <Hint>Nobody gains or loses a page, a button or a feature.</Hint>;
  return <EffectList effects={effects} />;
}

export function PersonaEffects(): ReactNode {
  return (
    <Part title="Who gains and loses what">
      <BrandEffects brandId={useDraft(({ site }) => site)} />
    </Part>
  );
}
