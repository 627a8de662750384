import type { PageData } from '@/shared/page-contract';
import { LANGUAGE_COOKIE } from '@/shared/storage-keys';
import { isolate } from './isolate';
import { startCanvas } from './start-canvas';
import { startShared } from './start-shared';

export async function start(page: PageData, root: HTMLElement): Promise<void> {
  const { base = '', isCanvas } = page.preview ?? {};
  // With this path, the choice lasts through the preview and leaves the live site's alone.
  if (!isCanvas) document.cookie = `${LANGUAGE_COOKIE}=${page.language}; Path=${base}; SameSite=Lax`;
  isolate();
  if (isCanvas) startCanvas(page, root);
  else await startShared(page, root, base);
}
