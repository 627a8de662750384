import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import type { JsonPath } from '@/shared/tenant/findings';
import { useDraft } from './use-draft';

/** The problems of a value and of everything inside it. */
export function useProblems(file: string, path: JsonPath = []): SiteProblem[] {
  return useDraft(({ problems }) =>
    problems.filter((each) => each.file === file && path.every((step, index) => step === each.path[index])),
  );
}
