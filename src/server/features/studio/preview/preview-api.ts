import type { CallContext, Dispatch } from '@/server/platform/context';
import { NO_BROWSER } from '@/server/platform/http/browser';
import { Refusal } from '@/server/platform/http/refusal';
import type { Tenant } from '@/server/tenants/tenant';
import type { Endpoint } from '@/shared/api/endpoint';
import type { Api, EndpointName } from '@/shared/api/endpoints';
import { forPreview } from './for-preview';
import { LEFT_EMPTY, STAND_IN_READS, standInInfo } from './stand-in';

/** These are GETs, but they start a game, make a key, or show what the sandbox has sent to its members. */
const NOT_READS: readonly string[] = [
  'launchDemo',
  'launchGame',
  'launchChat',
  'launchByRelay',
  'sandboxTable',
  'outbox',
  'encryptionKey',
] satisfies EndpointName[];

function isRead(name: string, { definitions }: Tenant): name is EndpointName {
  const endpoints: Record<string, Endpoint | undefined> = definitions.endpoints;
  return endpoints[name]?.method === 'GET' && !endpoints[name].staff && !NOT_READS.includes(name);
}

export function previewRefusal(): Refusal {
  return new Refusal(403, 'preview_only');
}

/** A call in a preview of `tenant`. It has none of the visitor's cookies, nor the token of whoever asked. */
export function previewContext(context: CallContext, tenant: Tenant): CallContext {
  return {
    ...context,
    tenant: { ...tenant, identity: { ...tenant.identity, analytics: {}, imageCDNs: [] } },
    status: 'normal',
    browser: NO_BROWSER,
    caller: undefined,
    staff: undefined,
  };
}

/** Players' calls as a preview answers them. Its links start with `base`. */
export function previewApi(dispatch: Dispatch, context: CallContext, base: string): Api {
  const { tenant, standIn } = context;

  async function answer(name: string, input: object): Promise<unknown> {
    if (!isRead(name, tenant)) throw previewRefusal();
    if (standIn && (tenant.definitions.endpoints[name] as Endpoint).gate?.audience) {
      if (name === 'memberInfo') return standInInfo(standIn);
      if (LEFT_EMPTY.includes(name)) return [];
      if (!STAND_IN_READS.includes(name)) throw new Refusal(403, 'preview_no_account');
    }
    return dispatch(name, () => input, context);
  }

  return (async (name, input) => forPreview(await answer(name, input), tenant, base)) as Api;
}
