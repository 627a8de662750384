import type { ReactNode } from 'react';
import { ReadFailure } from '@/client/runtime/records/read-failure';
import { Fold } from '@/client/ui/fold';
import { Stack } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { counted } from '@/shared/english-phrases';
import type { BrandReached } from '@/shared/features/studio/endpoints/review';
import { placeKey } from '@/shared/site/changes';
import { describePlace } from '@/shared/site/describe-place';
import { describeValue } from '@/shared/site/describe-value';
import { Hint } from '../kit/panel';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { ChangeValues } from './change-values';
import { BrandEffects } from './persona-effects';
import { ProblemList } from './problem-list';
import { Part, Rows } from './review-look';
import { useReach } from './use-reach';
import { useReviewProblems } from './use-review-problems';

function Brand({ id, overridden }: BrandReached): ReactNode {
  const studio = useStudio();
  const files = useDraft((draft) => draft.files);
  const name = studio.brands.find((brand) => brand.id === id)?.name ?? id;
  const problems = useReviewProblems().problems.filter(
    ({ brands, isNew, severity }) => brands.includes(id) && (isNew || severity === 'error'),
  );
  const notes = [
    problems.length > 0 && counted(problems.length, 'problem'),
    overridden.length > 0 && `Keeps ${counted(overridden.length, 'value')} of its own`,
  ].filter(Boolean);
  return (
    <Fold title={name} note={notes.join(' · ') || 'Gets every change'}>
      <Stack $gap={10}>
        {problems.length > 0 && <ProblemList problems={problems} />}
        {overridden.length > 0 && (
          <>
            <Hint>
              {name} sets these itself, or through a nearer family, so the change does not show there:
            </Hint>
            <Rows>
              {overridden.map((kept) => (
                <li key={placeKey(kept)}>
                  {describePlace(studio, files, kept)}
                  <ChangeValues after={describeValue(studio, files, kept, kept.value)} />
                </li>
              ))}
            </Rows>
          </>
        )}
        <BrandEffects brandId={id} />
      </Stack>
    </Fold>
  );
}

/** Every brand that a family's draft reaches. */
export function BrandsReached(): ReactNode {
  const { brands } = useStudio();
  const { data, error, refetch } = useReach();
  return (
    <Part title={`Reaches ${counted(brands.length, 'brand')}`}>
      {error && <ReadFailure error={error} onRetry={refetch} />}
      {!data && !error && <PageSkeleton rows={2} />}
      <div>
        {data?.map((brand) => (
          <Brand key={brand.id} {...brand} />
        ))}
      </div>
    </Part>
  );
}
