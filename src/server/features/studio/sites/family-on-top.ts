import { type Layer, ownerOf } from '@/server/tenants/compile/layer';
import { dropFiles } from '@/server/tenants/compile/merge/drop-files';
import { isSiteFile } from '@/shared/site/site-files';
import { Findings } from '@/shared/tenant/findings';

/** A brand's catalogue and languages may need these. */
const STAYS = /^(assets|locales)\//;

const keeping = (layers: readonly Layer[], isKept: (file: string) => boolean): Layer[] =>
  layers.map(({ name, files }) => ({ name, files: new Map([...files].filter(([file]) => isKept(file))) }));

/** A brand's layers with a family's site in place of its own. That comes last, where no "$unset" below the family reaches it. */
export function withFamilyOnTop(brand: readonly Layer[], family: readonly Layer[]): Layer[] {
  const owners = family.map(({ name }) => ownerOf(name));
  const inUse = dropFiles(family, new Findings(owners.at(-1) ?? ''));
  const below = brand.filter(({ name }) => !owners.includes(ownerOf(name)));
  return [
    ...keeping(inUse, (file) => !isSiteFile(file)),
    ...keeping(below, (file) => !isSiteFile(file) || STAYS.test(file)),
    ...keeping(inUse, isSiteFile),
  ];
}
