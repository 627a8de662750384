import { formatPlace, namePath } from '@/shared/site/describe-place';
import { problemText } from '@/shared/site/problem-text';
import { isSiteFile } from '@/shared/site/site-files';
import { useDraft } from '../state/use-draft';
import { useGoTo } from '../state/use-go-to';
import { useStudio } from '../state/use-studio';
import type { Fault } from './frame-state';

/** The first of the draft's errors that can be mended in the Studio. */
export function useFirstError(): Fault | undefined {
  const [studio, goTo] = [useStudio(), useGoTo()];
  const { files, problems } = useDraft((draft) => ({ files: draft.files, problems: draft.problems }));
  const [first, ...others] = problems.filter(
    ({ severity, file }) => severity === 'error' && isSiteFile(file),
  );
  if (!first) return undefined;
  const place = formatPlace(namePath(studio, files, first.file, first.path));
  const more = others.length > 0 ? ` (And ${others.length} more.)` : '';
  return {
    text: `${place}. ${problemText(first, studio.schemas, files)}${more}`,
    open: goTo(first.file, first.path),
  };
}
