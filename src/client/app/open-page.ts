import { loadChunk } from '@/client/runtime/load-chunk';
import { PAGE_DATA_ID, type PageData } from '@/shared/page-contract';
import { allowTranslation } from './translated-text';

export const page = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '') as PageData;

export const root = document.getElementById('root') ?? document.body;

/** What each entry does before it draws anything. */
export async function openPage(): Promise<void> {
  // A reload has closed the sheet that this history entry was for.
  if ((history.state as { sheet?: true } | null)?.sheet) history.back();
  allowTranslation();
  // Of the polyfilled methods, this is the last that each browser added.
  if (!('toSorted' in Array.prototype)) await loadChunk(() => import('./polyfills'));
}
