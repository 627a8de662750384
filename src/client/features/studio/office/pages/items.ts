import { isPageFile, pathOfPageFile } from '@/shared/pages/page-files';
import { LANDING_PATHS } from '@/shared/pages/page-path';
import type { JsonPath } from '@/shared/tenant/findings';
import { LAYOUT_FILE } from '../menus/add-to-menu';
import { keyOfPath, pathOfKey } from './tree/block-lists';

/**
 * What is open in the section, as the view's `item`: one of these words, a page's address for its settings, or that
 * address and the path of a block, as in "/vip#2.columns.0.1".
 */
export const ITEMS = { list: 'all', header: 'header', footer: 'footer', redirects: 'redirects' } as const;

export const SECTION_ID = 'pages';

export function blockItem(address: string, path: JsonPath): string {
  return `${address}#${keyOfPath(path)}`;
}

/** Empty for an item that is not part of a page. `path` may lead on into the block. */
export function readItem(item = ''): { address?: string; path?: JsonPath } {
  if (!item.startsWith('/')) return {};
  const [address, key] = item.split('#');
  return { address, path: key === undefined ? undefined : pathOfKey(key) };
}

export function itemOf(file: string, [key, ...rest]: JsonPath): string | undefined {
  if (isPageFile(file))
    return key === 'blocks' ? blockItem(pathOfPageFile(file), rest) : pathOfPageFile(file);
  if (file !== LAYOUT_FILE || key === 'menus') return undefined;
  const landing = Object.entries(LANDING_PATHS).find(([name]) => name === key)?.[1];
  if (landing) return blockItem(landing, rest);
  if (key === 'builtInPages') return rest.length > 0 ? String(rest[0]) : ITEMS.list;
  return key === 'footer' || key === 'redirects' ? ITEMS[key] : ITEMS.header;
}
