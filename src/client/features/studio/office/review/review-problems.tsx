import type { ReactNode } from 'react';
import { Fold } from '@/client/ui/fold';
import { counted } from '@/shared/english-phrases';
import { Hint } from '../kit/panel';
import { ProblemList } from './problem-list';
import { Part } from './review-look';
import { useReviewProblems } from './use-review-problems';

/** What blocks publishing, then the draft's own warnings. Those that the live site has too are folded away. */
export function ReviewProblems(): ReactNode {
  const { problems } = useReviewProblems();
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity, isNew }) => severity === 'warning' && isNew);
  return (
    <>
      {errors.length > 0 && (
        <Part title={`${counted(errors.length, 'problem')} to fix before publishing`}>
          <ProblemList problems={errors} />
        </Part>
      )}
      {warnings.length > 0 && (
        <Part title={counted(warnings.length, 'warning')}>
          <Hint>Worth a look. A warning does not block publishing.</Hint>
          <ProblemList problems={warnings} />
        </Part>
      )}
    </>
  );
}

export function OldWarnings(): ReactNode {
  const old = useReviewProblems().problems.filter(({ severity, isNew }) => severity === 'warning' && !isNew);
  if (old.length === 0) return null;
  return (
    <Fold title={`${counted(old.length, 'warning')} that the live site already has`}>
      <ProblemList problems={old} />
    </Fold>
  );
}
