import type { BrandContext } from '@/server/platform/context';
import { randomToken } from '@/server/platform/tokens';
import { SANDBOX_VENDOR_PATH } from '../aggregator/protocol';
import { defineProvider } from '../define-provider';
import { feedApi } from './feed-api';

export const SANDBOX_FEED_PATH = `${SANDBOX_VENDOR_PATH}/feed`;

export function sandboxFeedToken({ db, keys }: BrandContext): Promise<string> {
  return keys.serverKey(db, 'sandbox feed', randomToken);
}

export const sandboxFeed = defineProvider({
  kind: 'feed',
  name: 'sandbox',
  description: "The sandbox vendor's draws and tables.",
  sandbox: true,
  offers: () => ['lottery', 'live', 'chat'],
  create: (_settings, context) =>
    feedApi(
      context,
      (part) => `${SANDBOX_FEED_PATH}/${part}`,
      () => sandboxFeedToken(context),
    ),
});
