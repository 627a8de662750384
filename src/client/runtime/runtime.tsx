import { QueryCache, QueryClient, QueryClientProvider, useSuspenseQuery } from '@tanstack/react-query';
import type { i18n } from 'i18next';
import { createContext, type ReactNode, use } from 'react';
import { I18nextProvider } from 'react-i18next';
import { type StoreApi, useStore } from 'zustand';
import { GlobalStyle } from '@/client/ui/global-style';
import { ImageCdn } from '@/client/ui/picture';
import { ApiError } from '@/shared/api/api-error';
import type { Api, Output } from '@/shared/api/endpoints';
import type { SiteInfo } from '@/shared/api/site-info';
import type { PageData } from '@/shared/page-contract';
import { CLOSURES } from '@/shared/tenant/system-status';
import { createTranslator } from '@/shared/wording/translator';
import type { Assembly } from './assembly';
import { createSiteStore, type SiteState } from './store';

/** All the state of one rendering of one tenant: a request on the server, a tab in a browser, a story. */
export interface Runtime {
  assembly: Assembly;
  api: Api;
  imageCdn: string;
  queries: QueryClient;
  store: StoreApi<SiteState>;
  translator: i18n;
  /** What the Studio's canvas shows in place of an error, if anything. */
  noteFor?: (error: unknown) => ReactNode;
}

const FRESH_MS = 5 * 60_000;

function isSiteClosedError(error: unknown): boolean {
  return (
    error instanceof ApiError &&
    Object.values(CLOSURES).some(({ errorCode }) => errorCode === error.errorCode)
  );
}

export function createRuntime(assembly: Assembly, api: Api, page: Omit<PageData, 'parts'>): Runtime {
  const queries: QueryClient = new QueryClient({
    defaultOptions: {
      mutations: { networkMode: 'always' },
      queries: {
        staleTime: FRESH_MS,
        networkMode: 'always',
        retry: (failures, error) => failures < 1 && error instanceof ApiError && error.status === 0,
      },
    },
    queryCache: new QueryCache({
      onError: (error) => {
        if (isSiteClosedError(error)) void queries.invalidateQueries({ queryKey: ['status'] });
      },
    }),
  });
  for (const [name, input, value] of page.answers) queries.setQueryData([name, input], value);
  const translator = createTranslator(
    page.language,
    page.wording,
    () => queries.getQueryData<Output<'status'>>(['status', {}])?.info.numbers,
  );
  return { assembly, api, imageCdn: page.imageCdn, queries, store: createSiteStore(), translator };
}

const RuntimeContext = createContext<Runtime | undefined>(undefined);

export const SiteContext = createContext<SiteInfo | undefined>(undefined);

/** Hundreds of components on a page read this. A query for each, with its timers, was half the cost of hydrating. */
function SiteProvider({ api, children }: { api: Api; children: ReactNode }): ReactNode {
  const { info } = useSuspenseQuery({ queryKey: ['status', {}], queryFn: () => api('status', {}) }).data;
  return <SiteContext value={info}>{children}</SiteContext>;
}

export function RuntimeProvider({ runtime, children }: { runtime: Runtime; children: ReactNode }): ReactNode {
  return (
    <RuntimeContext value={runtime}>
      <QueryClientProvider client={runtime.queries}>
        <I18nextProvider i18n={runtime.translator}>
          <ImageCdn value={runtime.imageCdn}>
            <GlobalStyle />
            <SiteProvider api={runtime.api}>{children}</SiteProvider>
          </ImageCdn>
        </I18nextProvider>
      </QueryClientProvider>
    </RuntimeContext>
  );
}

export function useRuntime(): Runtime {
  const runtime = use(RuntimeContext);
  if (!runtime) throw new Error('This component needs a RuntimeProvider above it');
  return runtime;
}

export function useSiteState<T>(select: (state: SiteState) => T): T {
  return useStore(useRuntime().store, select);
}
