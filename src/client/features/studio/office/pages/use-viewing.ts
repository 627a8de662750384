import { useState } from 'react';
import { flagName } from '../features/flag-choices';
import { useDraftFlags } from '../state/use-draft-flags';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import type { Viewing } from './why-hidden';

/** Who the canvas is showing the site to, and under which of the draft's flags. */
export function useViewing(): Viewing {
  const { languages, timeZone, flags: declared } = useStudio();
  const { persona, language } = useView();
  const flags = useDraftFlags();
  const [nowMs] = useState(Date.now);
  return { persona, language, languages, flags, flagName: (id) => flagName(declared, id), timeZone, nowMs };
}
