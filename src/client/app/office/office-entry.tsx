import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { assemble } from '@/client/runtime/assembly';
import { type Call, request } from '@/client/runtime/http-api';
import { setStaffToken } from '@/client/runtime/office/staff-token';
import { createRuntime, RuntimeProvider } from '@/client/runtime/runtime';
import { session } from '@/client/runtime/storage';
import { ApiError } from '@/shared/api/api-error';
import type { Api } from '@/shared/api/endpoints';
import type { PageData } from '@/shared/page-contract';
import { Office } from './office';
import officeCalls from './office-calls.generated.json';

export function startOffice(page: PageData, root: HTMLElement): void {
  const api: Api = (name, input, idempotencyKey, onUploadProgress) => {
    // Public calls would treat a staff token as an expired member token.
    const token = name === 'status' || name === 'wording' ? undefined : runtime.store.getState().token;
    const call = (officeCalls as Record<string, Call | undefined>)[name];
    return request(runtime, name, input, { token, idempotencyKey, call, onUploadProgress }).catch(
      (error: unknown) => {
        if (error instanceof ApiError && error.errorCode === 'staff_signed_out')
          setStaffToken(runtime, undefined);
        throw error;
      },
    );
  };
  const runtime = createRuntime(assemble([]), api, page);
  // These came with the page in English, and a refetch would return them in the tenant's language.
  for (const name of ['status', 'wording']) runtime.queries.setQueryDefaults([name], { staleTime: 'static' });
  runtime.store.setState({ token: session.get('staffToken') });
  createRoot(root).render(
    <RuntimeProvider runtime={runtime}>
      <BrowserRouter>
        <Office />
      </BrowserRouter>
    </RuntimeProvider>,
  );
}
