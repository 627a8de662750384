import { defineProvider } from '../define-provider';
import { sandboxKey } from './keys';
import { operatorApi } from './operator-api';
import { SANDBOX_VENDOR_PATH } from './protocol';

/** It is called like any other, at an address on this server. */
export const sandboxAggregator = defineProvider({
  kind: 'aggregator',
  name: 'sandbox',
  description: 'Three small games for play money.',
  sandbox: true,
  create: (_settings, context) =>
    operatorApi({
      context,
      url: SANDBOX_VENDOR_PATH,
      operatorId: 0,
      ourKey: () => sandboxKey(context, 'operator'),
      theirKey: () => sandboxKey(context, 'vendor'),
    }),
});
