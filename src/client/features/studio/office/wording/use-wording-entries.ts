import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useMemberQuery } from '@/client/runtime/use-api';
import type { SiteFiles } from '@/shared/site/site-files';
import { useStudioSession } from '../state/studio-context';
import { brandWordingOf, fileFor, wordingEntries, type WordingEntry } from './wording-entries';

interface Listed {
  files: SiteFiles;
  /** The one that the language's texts are written to. */
  file: string;
  entries: WordingEntry[];
}

/** The texts as they are when a list opens, so that no row moves or leaves while it is typed in. */
export function useWordingEntries(language: string): Listed {
  const { draft, info } = useStudioSession();
  const platform = useSuspenseQuery({
    ...useMemberQuery('platformWording', { language }),
    staleTime: Infinity,
  }).data;
  const [listed] = useState(() => {
    const { files } = draft.getState();
    const brand = brandWordingOf(files, info.languages);
    return { files, file: fileFor(language, brand), entries: wordingEntries(brand, language, platform) };
  });
  return listed;
}
