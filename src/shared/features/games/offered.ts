import type { TenantConfig } from '@/shared/definitions/config';
import type { GameType } from '@/shared/game-types';

export function offersGameType({ operations }: TenantConfig, type: GameType): boolean {
  return operations.catalogue?.categories?.includes(type) ?? true;
}

export function hasSandboxGames({ operations, identity }: TenantConfig): boolean {
  return operations.aggregator?.provider !== 'hub88' && !identity.live;
}

export function hasFeed(config: TenantConfig, url: 'lotteryUrl' | 'liveUrl' | 'chatUrl'): boolean {
  const { feed = { provider: 'sandbox' } } = config.operations;
  return feed.provider === 'http'
    ? feed[url] !== undefined
    : feed.provider === 'sandbox' && hasSandboxGames(config);
}
