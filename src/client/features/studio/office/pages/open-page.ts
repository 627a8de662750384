import { routeFinder } from '@/shared/pages/find-route';
import { LANDING_PATHS, normalPath } from '@/shared/pages/page-path';
import { BUILT_INS } from '@/shared/site/built-ins';
import type { SiteFiles } from '@/shared/site/site-files';
import type { JsonPath } from '@/shared/tenant/findings';
import { LAYOUT_FILE } from '../menus/add-to-menu';
import { pageFilesOf, type TakenAddresses } from './site/addresses';

/** A page of the site, and where its values are kept. */
export interface StudioPage {
  address: string;
  kind: 'landing' | 'own' | 'builtIn';
  file: string;
  /** The path of its title, description and share picture. */
  settingsPath: JsonPath;
  /** Absent if it is not made of blocks. */
  blocksPath?: JsonPath;
  /** A built-in page's name. One of the brand's own goes by its title. */
  name?: string;
}

const findRoute = routeFinder(BUILT_INS.routes);

export function ownPage(address: string, file: string): StudioPage {
  return { address, kind: 'own', file, settingsPath: [], blocksPath: ['blocks'] };
}

export function builtInPage(address: string): StudioPage {
  const landing = Object.entries(LANDING_PATHS).find(([, path]) => path === address)?.[0];
  const name = BUILT_INS.pages.find(({ path }) => path === address)?.title ?? 'Built-in page';
  const page = { address, file: LAYOUT_FILE, settingsPath: ['builtInPages', address] };
  return landing
    ? { ...page, kind: 'landing', blocksPath: [landing], name: address === '/' ? name : `${name} home` }
    : { ...page, kind: 'builtIn', name };
}

export function pageAt(link: string, files: SiteFiles): StudioPage | undefined {
  const [route, address] = [findRoute(link), normalPath(link)];
  if (route) return builtInPage(route.path);
  const file = pageFilesOf(files).get(address);
  return file ? ownPage(address, file) : undefined;
}

export function takenIn(files: SiteFiles): TakenAddresses {
  return { own: pageFilesOf(files), isBuiltIn: (address) => findRoute(address) !== undefined };
}
