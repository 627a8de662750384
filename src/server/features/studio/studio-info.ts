import type { Handler } from '@/server/platform/http/feature';
import { homesReached } from '@/server/platform/staff-reach';
import { isFamily } from '@/server/tenants/compile/layer';
import { siteSchemasOf } from '@/server/tenants/published/read-site-files';
import type { StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import { builtInContent } from './built-in-content';
import { siteNamed } from './sites/studio';

export const studioInfo: Handler<'studio'> = (input, context) => {
  const { tenant, sites } = context;
  const { definitions, jurisdiction } = tenant;
  const site = siteNamed(context, input.site);
  const brands = isFamily(site) ? sites.brandsBelow(site) : [tenant];
  // It has one brand's name and currency in it, so a family must not copy it to them all.
  const content = isFamily(site) ? undefined : builtInContent(context);
  const siteOf = (id: string): StudioInfo['site'] => ({
    id,
    name: isFamily(id) ? id.slice(1) : tenant.identity.name,
    isFamily: isFamily(id),
  });
  return {
    site: siteOf(site),
    sites: homesReached(context).map(siteOf),
    brands: brands.map(({ id, identity }) => ({ id, name: identity.name })),
    languages: [...new Set([tenant, ...brands].flatMap(({ languages }) => languages))],
    timeZone: tenant.identity.timeZone,
    schemas: siteSchemasOf(definitions),
    defaults: { 'layout.json': definitions.defaultLayout, ...content?.defaults },
    builtInItems: content?.builtInItems ?? {},
    blockSamples: Object.fromEntries(
      Object.entries(definitions.blocks).map(([type, { sample }]) => [type, sample]),
    ),
    flags: definitions.flags,
    jurisdiction: jurisdiction && { name: jurisdiction.name, forcedFlags: jurisdiction.flags ?? {} },
  };
};
