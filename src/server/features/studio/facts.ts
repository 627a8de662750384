import { catalogueOf } from '@/server/features/games/public';
import type { Db } from '@/server/platform/db/database';
import type { Handler } from '@/server/platform/http/feature';
import { wordingFor } from '@/server/platform/wording';
import { isFamily } from '@/server/tenants/compile/layer';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import { tableKeysOf, type Tenant } from '@/server/tenants/tenant';
import { registerBasisOf } from '@/shared/features/accounts/register-rules';
import { CATEGORIES, isGameCategory } from '@/shared/features/games/categories';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import { recordOf } from '@/shared/records';
import { siteNamed } from './sites/studio';

const HEADINGS = ['footer.products', 'footer.help', 'footer.contacts', 'nav.shortcuts'] as const;
const OWN_FILE = new RegExp(`${BRAND_FILES_PATH}\\w+\\.\\w+`, 'g');

async function picturesInTables(db: Db, brands: readonly Tenant[]): Promise<string[]> {
  const named = new Set<string>();
  for (const key of new Set(brands.flatMap((brand) => Object.values(tableKeysOf(brand)))))
    for (const [url] of String(await new AssetStore(db).read(key)).matchAll(OWN_FILE)) named.add(url);
  const names = brands.flatMap(({ assets }) =>
    Object.keys(assets).filter((name) => named.has(assets[name] ?? '')),
  );
  return [...new Set(names)];
}

export const studioFacts: Handler<'studioFacts'> = async ({ site }, context) => {
  const { db, tenant } = context;
  const owner = siteNamed(context, site);
  const brands = isFamily(owner) ? context.sites.brandsBelow(owner) : [tenant];
  const languages = [...new Set(brands.flatMap((brand) => brand.languages))];
  const { sortingVendor = [] } = (await catalogueOf(context)).vendors;
  return {
    gamePictures: await picturesInTables(db, brands),
    categories: sortingVendor.flatMap(({ gameCategory, vendors }) =>
      isGameCategory(gameCategory) && vendors.length > 0 ? CATEGORIES[gameCategory].path : [],
    ),
    headings: recordOf(HEADINGS, (key) =>
      recordOf(languages, (language) => wordingFor(tenant, language)(key)),
    ),
    register: registerBasisOf(tenant, tenant.jurisdiction?.requires),
  };
};
