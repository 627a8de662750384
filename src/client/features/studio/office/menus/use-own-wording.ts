import { useMemo } from 'react';
import { ownWording } from '@/shared/wording/brand-wording';
import type { Wording } from '@/shared/wording/translator';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';

/** The texts that the draft has in place of the platform's, in the canvas's language. */
export function useOwnWording(): Wording {
  const [{ languages }, { language }] = [useStudio(), useView()];
  const files = useDraft((draft) => draft.files);
  return useMemo(() => {
    const entries = Object.entries(files).flatMap(([file, texts]) => {
      const tag = /^locales\/(.+)\.json$/.exec(file)?.[1];
      return tag ? [[tag, texts as Wording] as const] : [];
    });
    const [own, english] = ownWording(language, { wording: Object.fromEntries(entries), languages });
    return { ...english, ...own };
  }, [files, language, languages]);
}
