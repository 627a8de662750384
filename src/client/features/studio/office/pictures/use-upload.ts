import { useRuntime } from '@/client/runtime/runtime';
import { ApiError } from '@/shared/api/api-error';
import { type AssetKind, extensionOf } from '@/shared/site/asset-kinds';
import { assetFile, assetsOf, freeAssetName } from '@/shared/site/asset-names';
import { uploadFault } from '@/shared/site/upload-faults';
import { useStudioSession } from '../state/studio-context';
import { roleOf } from './asset-uses';
import { enqueueUpload } from './upload-queue';

const isWorthRetrying = (error: unknown): boolean =>
  error instanceof ApiError && ![400, 413, 415].includes(error.status);

/** Gives the action that stores a file, and then hands over its key. `<UploadList>` shows how it is going. */
export function useStoreFile(): (
  file: File,
  kind: AssetKind | undefined,
  onStored: (key: string) => void,
) => void {
  const { api } = useRuntime();
  const { site } = useStudioSession().info;
  return (file, kind, onStored) => {
    const send = async (onProgress: (share: number) => void): Promise<void> => {
      const fault = uploadFault(file.name, file.size, kind);
      if (fault) throw new Error(fault);
      const input = { site: site.isFamily ? site.id : undefined, name: file.name, file: [file] };
      const { key } = await api('uploadStudioFile', input, undefined, ({ progress = 0 }) =>
        onProgress(progress),
      );
      onStored(key);
    };
    enqueueUpload(file.name, send, isWorthRetrying);
  };
}

/** Gives the action that adds files to the draft. One that the draft already has keeps its name, and is not added twice. */
export function useUpload(
  kind?: AssetKind,
): (files: readonly File[], onAdded?: (name: string) => void) => void {
  const store = useStoreFile();
  const { draft } = useStudioSession();
  return (files, onAdded) => {
    for (const file of files)
      store(file, kind, (key) => {
        const assets = assetsOf(draft.getState().files);
        const [known] = [...assets].find(([name, own]) => own === key && !roleOf(name)) ?? [];
        const name = known ?? freeAssetName(file.name, extensionOf(key), assets.keys());
        if (!known) draft.getState().editFiles({ [assetFile(name)]: key }, `Upload ${name}`);
        onAdded?.(name);
      });
  };
}
