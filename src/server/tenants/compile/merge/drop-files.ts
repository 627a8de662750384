import type { Findings } from '@/shared/tenant/findings';
import type { Layer } from '../layer';
import { readJsonFile } from '../reading/read-json-file';
import { fileUnsetsIn, type Unset, warnNotInherited } from './unset';

const FILE = 'tenant.json';

function unsetsOf({ name, files }: Layer, all: Findings): Unset[] {
  const [content, findings] = [files.get(FILE), all.forLayer(name)];
  const value = content && readJsonFile(FILE, content, findings);
  return fileUnsetsIn({ value, file: { name: FILE, schema: {}, findings }, path: [] });
}

/** A name is a file's path, or a folder's. A Mac may store a file's name decomposed. */
function isNamedBy(name: string, file: string): boolean {
  const [path, named] = [file.normalize('NFC'), name.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '')];
  return path === named || path.startsWith(`${named}/`);
}

/** The layers without the files that a later one names in the "$unset" of its tenant.json. */
export function dropFiles(layers: readonly Layer[], findings: Findings): readonly Layer[] {
  if (layers.length === 1) return layers;
  let kept: Layer[] = [];
  for (const layer of layers) {
    const unsets = unsetsOf(layer, findings);
    if (unsets.length > 0) {
      const inherited = new Set(kept.flatMap(({ files }) => [...files.keys()]));
      inherited.delete(FILE);
      const dropped = new Set<string>();
      for (const unset of unsets) {
        const named = [...inherited].filter((file) => isNamedBy(unset.name, file));
        if (named.length === 0) warnNotInherited(unset, inherited);
        for (const file of named) dropped.add(file);
      }
      kept = kept.map(({ name, files }) => ({
        name,
        files: new Map([...files].filter(([file]) => !dropped.has(file))),
      }));
    }
    kept.push(layer);
  }
  return kept;
}
