import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { languageLabel } from '@/shared/site/labels';
import { problemText } from '@/shared/site/problem-text';
import type { JsonPath } from '@/shared/tenant/findings';
import { useStudioSession } from '../state/studio-context';
import { useProblems } from '../state/use-problems';

export interface FieldProblems {
  error?: string;
  warning?: string;
}

export function worstOf(problems: readonly SiteProblem[]): SiteProblem['severity'] | undefined {
  return problems.some(({ severity }) => severity === 'error') ? 'error' : problems[0]?.severity;
}

/** A value's problems in plain words, but for those that a field inside it shows. */
export function useFieldProblems(
  file: string,
  path: JsonPath,
  isShownInside: (step: string | number) => boolean = () => false,
): FieldProblems {
  const { info, draft, view } = useStudioSession();
  const problems = useProblems(file, path);
  const textOf = (severity: SiteProblem['severity']): string | undefined => {
    const texts = problems.flatMap((problem) => {
      const step = problem.path[path.length];
      if (problem.severity !== severity || (step !== undefined && isShownInside(step))) return [];
      const text = problemText(problem, info.schemas, draft.getState().files);
      const isElsewhere =
        typeof step === 'string' && step !== view.getState().language && info.languages.includes(step);
      return isElsewhere ? `${languageLabel(step)}: ${text}` : text;
    });
    return [...new Set(texts)].join(' ') || undefined;
  };
  return { error: textOf('error'), warning: textOf('warning') };
}
