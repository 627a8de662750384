import type { Tenant } from '@/server/tenants/tenant';
import type { SiteInfo } from '@/shared/api/site-info';
import { linksInFiles } from '@/shared/definitions/file-values';
import { holds } from '@/shared/pages/holds';
import { LANDING_PATHS, normalPath } from '@/shared/pages/page-path';
import { redirectsOf } from '@/shared/pages/redirects';
import { gateOf } from '@/shared/pages/when';
import { blocksIn, ownPagesOf } from '@/shared/pages/written-blocks';
import type { Gate } from '@/shared/tenant/gate';
import type { LandingName } from '@/shared/tenant/schemas/blocks';
import type { TenantFiles } from '@/shared/tenant/schemas/files';
import type { PageFile } from '@/shared/tenant/schemas/page';
import { type Reader, textOf } from './reader';

/** The landing page or the brand's own page at a path, unless it is out of its dates, languages or flags. */
export function pageAt(
  link: string,
  reader: Reader,
): (Partial<PageFile> & Pick<PageFile, 'blocks'> & { gate?: Gate }) | undefined {
  const [{ tenant }, path] = [reader, normalPath(link)];
  const landing = Object.entries(LANDING_PATHS).find(([, each]) => each === path)?.[0];
  if (landing)
    return { blocks: tenant.layout[landing as LandingName], gate: tenant.definitions.findRoute(path)?.gate };
  const page = ownPagesOf(tenant.files).get(path);
  return page && holds(page.when, reader) ? { ...page, gate: gateOf(page.when) } : undefined;
}

/** What takes a walk through all of a revision's files. */
type Survey = Pick<SiteInfo, 'pagesByAudience' | 'redirects'>;

const surveys = new WeakMap<TenantFiles, Survey>();

function surveyOf({ files, definitions }: Tenant): Survey {
  const known = surveys.get(files);
  if (known) return known;
  const redirects = redirectsOf(files);
  const links = redirects.size > 0 ? linksInFiles(files, definitions) : [];
  const byAudience = blocksIn(files)
    .filter(({ block }) => block.when?.audience)
    .map(({ page }) => page);
  const survey = {
    pagesByAudience: [...new Set(byAudience)],
    redirects: Object.fromEntries(
      links.flatMap(({ link, path, inHtml }) => {
        const to = !inHtml && path[0] !== 'redirects' && redirects.get(normalPath(link));
        return to ? [[normalPath(link), to]] : [];
      }),
    ),
  };
  surveys.set(files, survey);
  return survey;
}

/** What a browser needs to follow links. It is part of every page, so it has no page's content. */
export function siteIndex(reader: Reader): Survey & Pick<SiteInfo, 'pages' | 'titles'> {
  const { tenant } = reader;
  const open = [...ownPagesOf(tenant.files).values()].filter(({ when }) => holds(when, reader));
  const builtIn = Object.entries(tenant.files['layout.json']?.builtInPages ?? {});
  return {
    pages: Object.fromEntries(open.map(({ path, when, chrome }) => [path, { gate: gateOf(when), chrome }])),
    titles: Object.fromEntries(
      builtIn.flatMap(([path, { title }]) => (title ? [[path, textOf(title, reader)]] : [])),
    ),
    ...surveyOf(tenant),
  };
}
