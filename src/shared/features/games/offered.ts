import type { TenantConfig } from '@/shared/definitions/config';
import type { GameType } from '@/shared/game-types';

export function offersGameType({ operations }: TenantConfig, type: GameType): boolean {
  return operations.catalogue?.categories?.includes(type) ?? true;
}

export function hasSandboxGames({ providers, identity }: TenantConfig): boolean {
  return providers.aggregator?.sandbox === true && !identity.live;
}

export function hasFeed(config: TenantConfig, part: 'lottery' | 'live' | 'chat'): boolean {
  const { feed } = config.providers;
  return feed?.offers?.includes(part) === true && (!feed.sandbox || hasSandboxGames(config));
}
