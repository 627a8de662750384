import type { PageData } from '@/shared/page-contract';
import { LANGUAGE_COOKIE } from '@/shared/storage-keys';
import { isolate } from './isolate';
import { startShared } from './start-shared';

export async function startPreview(page: PageData, root: HTMLElement): Promise<void> {
  const { base = '', isCanvas } = page.preview ?? {};
  // With this path, the choice lasts through the preview and leaves the live site's alone.
  if (!isCanvas) document.cookie = `${LANGUAGE_COOKIE}=${page.language}; Path=${base}; SameSite=Lax`;
  isolate();
  if (isCanvas) (await import('./start-canvas')).startCanvas(page, root);
  else await startShared(page, root, base);
}
