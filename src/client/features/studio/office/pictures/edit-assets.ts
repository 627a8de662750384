import { extensionOf } from '@/shared/site/asset-kinds';
import { assetFile, assetsOf, freeAssetName, stemOf } from '@/shared/site/asset-names';
import type { SiteFiles } from '@/shared/site/site-files';
import { withValueIn } from '../state/site-values';
import { type NamingText, roleOf, withNames } from './asset-uses';

/** The files to pass to `editFiles` so that an asset has another name, everywhere that it is used. */
export function renamed(files: SiteFiles, uses: readonly NamingText[], from: string, to: string): SiteFiles {
  const edited: Record<string, unknown> = {
    [assetFile(from)]: null,
    [assetFile(to)]: files[assetFile(from)],
  };
  for (const use of uses) {
    const text = withNames(use, (name) => (name === from ? to : undefined));
    edited[use.file] = withValueIn(edited[use.file] ?? files[use.file], use.path, text);
  }
  return edited;
}

/** The name and the files that give an asset other content. Its extension has to follow the content. */
export function replaced(
  files: SiteFiles,
  uses: readonly NamingText[],
  name: string,
  key: string,
): { name: string; files: SiteFiles } {
  const extension = extensionOf(key);
  if (extension === extensionOf(name)) return { name, files: { [assetFile(name)]: key } };
  const fitting = stemOf(name) + extension;
  const to =
    assetFile(fitting) in files && !roleOf(name)
      ? freeAssetName(name, extension, assetsOf(files).keys())
      : fitting;
  return { name: to, files: { ...renamed(files, uses, name, to), [assetFile(to)]: key } };
}
