import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { namePath, upperFirst } from '@/shared/site/describe-place';
import { STYLES_FILE } from '@/shared/site/site-files';
import { ListRow, WrappingRowList } from '../kit/list-row';
import { Hint } from '../kit/panel';
import { useDraft } from '../state/use-draft';
import { useGoTo } from '../state/use-go-to';
import { useStudio } from '../state/use-studio';
import { isUsed, type LibraryFile } from './use-library';

/** Where a file is used, each place with a way to it. */
export function PlacesOfUse({ file, onLeave }: { file: LibraryFile; onLeave?: () => void }): ReactNode {
  const [info, goTo] = [useStudio(), useGoTo()];
  const files = useDraft((draft) => draft.files);
  if (!isUsed(file)) return <Hint>Nothing uses it yet. Choose it in a block, a banner or a promotion.</Hint>;
  return (
    <>
      {file.role && <Hint>It is the site’s {file.role.toLowerCase()}.</Hint>}
      {file.heldBy && <Hint>{upperFirst(file.heldBy)} uses it.</Hint>}
      <WrappingRowList>
        {file.uses.map(({ file: where, path }) => {
          const { subject, steps } = namePath(info, files, where, where === STYLES_FILE ? [] : path);
          const go = goTo(where, path);
          return (
            <ListRow
              key={[where, ...path].join()}
              icon={ArrowUpRight}
              title={subject}
              detail={upperFirst(steps.join(' › '))}
              disabled={!go}
              onClick={() => {
                onLeave?.();
                go?.();
              }}
            />
          );
        })}
      </WrappingRowList>
    </>
  );
}
