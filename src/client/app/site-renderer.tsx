import { text } from 'node:stream/consumers';
import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { ServerStyleSheet } from 'styled-components';
import { FONT_FACES } from '@/client/runtime/font-faces';
import { preloadParts, UsedParts } from '@/client/runtime/lazy-part';
import { createRuntime, RuntimeProvider } from '@/client/runtime/runtime';
import { TitleListener } from '@/client/runtime/use-title';
import type { PageData, SiteRenderer } from '@/shared/page-contract';
import { ASSEMBLY } from './features';
import { scriptFonts } from './script-fonts';
import { Site } from './site';

const render: SiteRenderer['render'] = async ({ path, api, ...page }) => {
  await preloadParts();
  const runtime = createRuntime(ASSEMBLY, api, { ...page, answers: [] });
  const parts = new Set<string>();
  const errors: unknown[] = [];
  const sheet = new ServerStyleSheet();
  const base = page.preview?.base ?? '';
  let title = '';
  try {
    const { prelude } = await prerender(
      sheet.collectStyles(
        <UsedParts value={parts}>
          <TitleListener value={(heard) => (title = heard)}>
            <RuntimeProvider runtime={runtime}>
              <StaticRouter basename={base} location={base + path}>
                <Site />
              </StaticRouter>
            </RuntimeProvider>
          </TitleListener>
        </UsedParts>,
      ),
      // React moves a boundary above this size to the end of the page, and reveals it with an inline script.
      { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
    );
    const markup = await text(prelude);
    // React would leave a failed part to the browser, but this page is about to be cached.
    if (errors.length > 0) throw errors[0];
    const answers = runtime.queries
      .getQueriesData({ predicate: ({ state }) => state.status === 'success' })
      .map(([key, value]) => [...key, value]) as PageData['answers'];
    return { title, markup, styleTags: sheet.getStyleTags(), data: { ...page, answers, parts: [...parts] } };
  } finally {
    sheet.seal();
    runtime.queries.clear();
  }
};

/** The site as the server sees it. Only the server imports this. */
export const siteRenderer: SiteRenderer = {
  render,
  fontFaces: (font) => FONT_FACES[font],
  scriptFonts,
};
