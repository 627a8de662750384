import { useMemo } from 'react';
import { useSite } from '@/client/runtime/use-api';
import { isPageFile, pathOfPageFile } from '@/shared/pages/page-files';
import { BUILT_INS } from '@/shared/site/built-ins';
import { itemLabel } from '@/shared/site/labels';
import { isOffered } from '@/shared/tenant/gate';
import { useDraft } from '../state/use-draft';
import { useView } from '../state/use-view';
import { useOwnWording } from './use-own-wording';

export interface LinkTarget {
  path: string;
  title: string;
  /** Who can open it, if not everyone. */
  note?: string;
}

function noteOn(audience?: readonly string[]): string | undefined {
  if (!audience || audience.includes('guest')) return undefined;
  return audience.includes('member') ? 'members' : 'agents';
}

/** The pages that a link can lead to: the draft's own, then the built-in ones that the brand has. */
export function useLinkTargets(): LinkTarget[] {
  const files = useDraft((draft) => draft.files);
  const { language } = useView();
  const texts = useOwnWording();
  const brand = useSite();
  return useMemo(() => {
    const own = Object.keys(files)
      .filter(isPageFile)
      .map((file) => ({
        path: pathOfPageFile(file),
        title: itemLabel(files[file], language) ?? 'Untitled page',
      }))
      .sort((a, b) => a.title.localeCompare(b.title));
    const builtIn = BUILT_INS.pages
      .filter(({ gate }) => isOffered(gate, brand))
      .map(({ path, title, wording = '', gate }) => ({
        path,
        title: texts[wording] ?? title,
        note: noteOn(gate?.audience),
      }));
    return [...own, ...builtIn.filter(({ note }) => !note), ...builtIn.filter(({ note }) => note)];
  }, [files, language, texts, brand]);
}
