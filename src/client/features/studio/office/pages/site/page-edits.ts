import { LAYOUT_FILE, layoutOf } from '@/client/features/studio/office/menus/add-to-menu';
import { valueIn, withValueIn } from '@/client/features/studio/office/state/site-values';
import { linksIn } from '@/shared/pages/links';
import { normalPath } from '@/shared/pages/page-path';
import type { WrittenLink } from '@/shared/pages/written-link';
import { schemaOf, type SiteFiles, type SiteSchemas, withFiles } from '@/shared/site/site-files';
import type { LayoutFile } from '@/shared/tenant/schemas/layout';
import { valuesIn } from '@/shared/tenant/schemas/schema-node';
import { fileOfAddress } from './addresses';

/** The links that lead to an address, wherever in the site they are written. */
export function linksTo(address: string, files: SiteFiles, schemas: SiteSchemas): WrittenLink[] {
  const values = Object.entries(files).flatMap(([file, whole]) =>
    valuesIn(schemaOf(schemas, file) ?? {}, whole).map((value) => ({ ...value, file })),
  );
  return [...linksIn(values)].filter(({ link }) => link.startsWith('/') && normalPath(link) === address);
}

/** A redirect may be half typed. */
export type Redirect = Partial<NonNullable<LayoutFile['redirects']>[number]>;

export function redirectsIn(files: SiteFiles): Redirect[] {
  return layoutOf(files).redirects ?? [];
}

/** The layout in which `from` leads to `to`, or is no longer redirected. Empty if that changes nothing. */
export function redirecting(files: SiteFiles, from: string, to?: string): SiteFiles {
  const [layout, before] = [layoutOf(files), redirectsIn(files)];
  const others = before.filter((each) => normalPath(each.from ?? '') !== from);
  if (!to && others.length === before.length) return {};
  const redirects = to ? [...others, { from, to }] : others;
  return { [LAYOUT_FILE]: withValueIn(layout, ['redirects'], redirects.length > 0 ? redirects : undefined) };
}

/** Applies each step to the result of those before it, and gives the files that any of them changed. */
function inTurn(files: SiteFiles, ...steps: ((site: SiteFiles) => SiteFiles)[]): SiteFiles {
  return steps.reduce<SiteFiles>((changed, step) => ({ ...changed, ...step(withFiles(files, changed)) }), {});
}

/** A redirect from the same address goes, since an address cannot be both. */
export function addPage(files: SiteFiles, address: string, page: unknown): SiteFiles {
  return { ...redirecting(files, address), [fileOfAddress(address)]: page };
}

function relinked(files: SiteFiles, links: readonly WrittenLink[], address: string): SiteFiles {
  const changed: Record<string, unknown> = {};
  for (const { file, path, link, inHtml } of links) {
    const whole = changed[file] ?? files[file];
    const moved = address + link.replace(/^[^?#]*/, '');
    const value = inHtml
      ? String(valueIn(whole, path)).split(`href="${link}"`).join(`href="${moved}"`)
      : moved;
    changed[file] = withValueIn(whole, path, value);
  }
  return changed;
}

interface Page {
  file: string;
  address: string;
}

export interface Move {
  to: string;
  redirects: boolean;
  updatesLinks: boolean;
}

export function movePage(
  files: SiteFiles,
  schemas: SiteSchemas,
  { file, address }: Page,
  move: Move,
): SiteFiles {
  return inTurn(
    files,
    (site) => ({ [file]: null, ...addPage(site, move.to, site[file]) }),
    (site) => (move.updatesLinks ? relinked(site, linksTo(address, site, schemas), move.to) : {}),
    (site) => (move.redirects ? redirecting(site, address, move.to) : {}),
  );
}

/** Menu entries that lead to the page go with it. Other links stay, and `check` names them. */
export function deletePage(
  files: SiteFiles,
  schemas: SiteSchemas,
  { file, address }: Page,
  redirectTo?: string,
): SiteFiles {
  const withoutEntries = (site: SiteFiles): SiteFiles => {
    const entries = linksTo(address, { [LAYOUT_FILE]: site[LAYOUT_FILE] }, schemas).filter(
      ({ path }) => path[0] === 'menus',
    );
    // From the end, so that the indexes of the rest stay true.
    const layout = entries.reduceRight((whole, { path }) => {
      const entry = path.slice(0, -1);
      // A group keeps its other entries.
      return withValueIn(whole, valueIn(whole, [...entry, 'items']) ? path : entry, undefined);
    }, site[LAYOUT_FILE]);
    return entries.length > 0 ? { [LAYOUT_FILE]: layout } : {};
  };
  return inTurn(
    files,
    () => ({ [file]: null }),
    withoutEntries,
    (site) => (redirectTo ? redirecting(site, address, redirectTo) : {}),
  );
}
