import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { playerCall, request } from '@/client/runtime/http-api';
import { preloadParts } from '@/client/runtime/lazy-part';
import { createRuntime, RuntimeProvider } from '@/client/runtime/runtime';
import type { Api } from '@/shared/api/endpoints';
import type { PageData } from '@/shared/page-contract';
import { ASSEMBLY } from '../features';
import { Site } from '../site';

/** Runs the site under a preview link, for a guest. Its calls go under the link too. */
export async function startShared(page: PageData, root: HTMLElement, base: string): Promise<void> {
  const api: Api = (name, input) => {
    const { method, path, moduleId } = playerCall(name);
    // A write is refused unread, so what was typed, such as a password, need not leave the browser.
    const sent = method === 'GET' ? input : ({} as typeof input);
    return request(runtime, name, sent, { call: { method, moduleId, path: base + path } });
  };
  const runtime = createRuntime(ASSEMBLY, api, page);
  await preloadParts(page.parts);
  hydrateRoot(
    root,
    <RuntimeProvider runtime={runtime}>
      <BrowserRouter basename={base}>
        <Site />
      </BrowserRouter>
    </RuntimeProvider>,
  );
}
