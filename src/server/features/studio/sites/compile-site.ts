import { LRUCache } from 'lru-cache';
import { type Compiled, compileTenant } from '@/server/tenants/compile/compile-tenant';
import { isFamily, type Layer } from '@/server/tenants/compile/layer';
import { contentHashOf } from '@/server/tenants/compile/revision';
import type { Publication } from '@/server/tenants/published/with-published';
import type { SiteFiles } from '@/shared/site/site-files';
import { withFamilyOnTop } from './family-on-top';
import { type LiveSite, proposalOf } from './live-site';
import { layersOf, perNode, readSiteFolders, WHILE_EDITING } from './site-layers';
import type { Studio } from './studio';

export interface CompiledBrand extends Compiled {
  layers: readonly Layer[];
  folders: readonly Layer[];
}

const compiledOf = perNode(() => new LRUCache<string, Promise<CompiledBrand>>(WHILE_EDITING));

const hashes = new WeakMap<Publication, string>();

function hashOf(proposed: Publication): string {
  const hash = hashes.get(proposed) ?? contentHashOf(proposed);
  hashes.set(proposed, hash);
  return hash;
}

interface Variant {
  /** The family's site is laid over the brand's own. */
  familyOnTop?: boolean;
  /** It is only to be shown or checked, and needs no true revision. */
  isDraft?: boolean;
}

/** A brand as it would be with this published, or as it is. `live` is the brand or one of its families. */
export async function compileBrand(
  studio: Studio,
  live: LiveSite,
  brand: string,
  proposed?: Publication,
  { familyOnTop = false, isDraft = false }: Variant = {},
): Promise<CompiledBrand> {
  const { definitions, sites } = studio;
  const read = brand === live.id ? live : await readSiteFolders(studio, brand);
  const draftRevision = isDraft && proposed ? contentHashOf([read.key, hashOf(proposed)]) : undefined;
  const key = [read.key, proposed && hashOf(proposed), familyOnTop, draftRevision].join();
  const known = compiledOf(studio).get(key);
  if (known) return known;
  // Only the compiling is shared. A transaction that waited for another call's query could wait for ever.
  const { layers: real } = await layersOf(studio, read, proposed);
  const layers = familyOnTop ? withFamilyOnTop(real, (await layersOf(studio, live, proposed)).layers) : real;
  const compiled =
    compiledOf(studio).get(key) ??
    compileTenant(brand, layers, { definitions, sandbox: sites.sandbox, draftRevision }).then((result) => ({
      ...result,
      layers,
      folders: read.folders,
    }));
  compiledOf(studio).set(key, compiled);
  return compiled;
}

/** A brand as it would be if `live` had these files, to show or check. Files from a caller must have passed `acceptFiles`. */
export function compileSite(
  studio: Studio,
  live: LiveSite,
  files: SiteFiles,
  brand = studio.brand,
  familyOnTop = false,
): Promise<CompiledBrand> {
  return compileBrand(
    studio,
    live,
    brand,
    files === live.files ? undefined : proposalOf(studio, live, files),
    { familyOnTop, isDraft: true },
  );
}

/** Empty for a brand that has errors. */
export async function liveRevisionOf(studio: Studio, live: LiveSite): Promise<string> {
  return isFamily(live.id) ? live.hash : ((await compileBrand(studio, live, live.id)).tenant?.revision ?? '');
}
