import { useMemo } from 'react';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { assetUses, type NamingText } from './asset-uses';

export function useAssetUses(): Map<string, NamingText[]> {
  const { schemas } = useStudio();
  const files = useDraft((draft) => draft.files);
  return useMemo(() => assetUses(schemas, files), [schemas, files]);
}
