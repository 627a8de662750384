import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { color } from '@/client/ui/tokens';
import { listed } from '@/shared/english-phrases';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { formatPlace, namePath } from '@/shared/site/describe-place';
import { problemText } from '@/shared/site/problem-text';
import { isSiteFile } from '@/shared/site/site-files';
import { ToolButton } from '../kit/buttons';
import { Hint } from '../kit/panel';
import { useDraft } from '../state/use-draft';
import { useGoTo } from '../state/use-go-to';
import { useStudio } from '../state/use-studio';
import { Line, Rows } from './review-look';

export function ProblemList({ problems }: { problems: readonly SiteProblem[] }): ReactNode {
  const studio = useStudio();
  const files = useDraft((draft) => draft.files);
  const goTo = useGoTo();
  return (
    <Rows>
      {problems.map((problem, index) => {
        const { severity, file, path, brands } = problem;
        const isError = severity === 'error';
        const place = isSiteFile(file)
          ? formatPlace(namePath(studio, files, file, path))
          : "The brand's settings, which are not edited in the Studio";
        const names = studio.brands.filter(({ id }) => brands.includes(id)).map(({ name }) => name);
        const open = goTo(file, path);
        return (
          <Line as="li" key={index} $ink={isError ? color.danger : color.warning}>
            {isError ? <CircleAlert size={15} /> : <TriangleAlert size={15} />}
            <div>
              {problemText(problem, studio.schemas, files)}
              <Hint>
                {place}
                {studio.site.isFamily && names.length > 0 && ` · For ${listed(names)}`}
              </Hint>
            </div>
            {open && (
              <div style={{ marginBlock: 0 }}>
                <ToolButton aria-label={`Fix ${place}`} onClick={open}>
                  Fix
                </ToolButton>
              </div>
            )}
          </Line>
        );
      })}
    </Rows>
  );
}
