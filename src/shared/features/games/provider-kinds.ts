import type { ProviderKinds } from '@/shared/definitions/providers';

export const GAME_PROVIDER_KINDS = {
  aggregator: {
    description: 'Who runs the games. Defaults to the sandbox.',
    default: 'sandbox',
    rehearsal: 'sandbox',
    live: { needs: 'real providers, and its games come from the sandbox' },
  },
  feed: {
    description:
      'Lottery results and live tables. Defaults to the sandbox with the sandbox games, and otherwise to none.',
    default: ({ identity, providers }) =>
      providers.aggregator?.sandbox && !identity.live ? 'sandbox' : undefined,
    none: 'No feed.',
    rehearsal: 'sandbox',
    live: { needs: 'a real "feed" in operations.json, or "none"' },
  },
} satisfies ProviderKinds;
