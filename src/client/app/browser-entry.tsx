import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { preloadParts } from '@/client/runtime/lazy-part';
import { loadChunk } from '@/client/runtime/load-chunk';
import { createRuntime, RuntimeProvider } from '@/client/runtime/runtime';
import { claimStorage, storeLanguage } from '@/client/runtime/storage';
import type { Api, Output } from '@/shared/api/endpoints';
import { ASSEMBLY } from './features';
import { openPage, page, root } from './open-page';
import { Site } from './site';

function startSite(): void {
  const api: Api = async (name, input, key) => {
    const { callServer } = await loadChunk(() => import('@/client/runtime/http-api'));
    return callServer(runtime, name, input, key);
  };
  const runtime = createRuntime(ASSEMBLY, api, page);

  const site = runtime.queries.getQueryData<Output<'status'>>(['status', {}])?.info;
  if (site) claimStorage(site.merchantCode);
  // Links inside the site drop "?lang=", and a reload must not then change the language.
  if (new URLSearchParams(location.search).has('lang')) storeLanguage(page.language);

  let listening = new AbortController();
  runtime.store.subscribe(({ token }, before) => {
    if (token === before.token) return;
    listening.abort();
    const { signal } = (listening = new AbortController());
    // Without live events the site still works, and is only as fresh as its last call.
    if (token)
      import('@/client/runtime/live-events').then(
        ({ followEvents }) => followEvents(runtime, token, signal),
        () => undefined,
      );
  });

  startTransition(() => {
    hydrateRoot(
      root,
      <RuntimeProvider runtime={runtime}>
        <BrowserRouter>
          <Site />
        </BrowserRouter>
      </RuntimeProvider>,
    );
  });
}

async function start(): Promise<void> {
  await openPage();
  await preloadParts(page.parts);
  startSite();
}

// Not a top-level await: the parts import this module, and would wait for it for ever.
void start();
