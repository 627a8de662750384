import { openPage, page, root } from './open-page';
import { startPreview } from './preview/start-preview';

async function start(): Promise<void> {
  await openPage();
  if (page.office) (await import('./office/office-entry')).startOffice(page, root);
  else await startPreview(page, root);
}

// Not a top-level await: the lazy scripts import this module, and would wait for it for ever.
void start();
