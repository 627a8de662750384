import { useMemo } from 'react';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import { assetFile, assetsOf } from '@/shared/site/asset-names';
import { useDraft } from '../state/use-draft';

/** The key of each of the draft's assets, by its name. */
export function useAssets(): Map<string, string> {
  const files = useDraft((draft) => draft.files);
  return useMemo(() => assetsOf(files), [files]);
}

/** The address of one of the draft's assets, if it has one of that name. */
export function useAssetUrl(name: string | undefined): string | undefined {
  const key = useDraft(({ files }) => name && files[assetFile(name)]);
  return key && typeof key === 'string' ? BRAND_FILES_PATH + key : undefined;
}
