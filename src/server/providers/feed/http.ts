import { Type } from '@sinclair/typebox';
import { stringOf } from '@/shared/tenant/schemas/parts';
import { secret } from '@/shared/tenant/schemas/providers';
import { defineProvider } from '../define-provider';
import { providerSecret } from '../provider-secret';
import { feedApi } from './feed-api';

export const httpFeed = defineProvider({
  kind: 'feed',
  name: 'http',
  description: 'Your own feed. See docs/games.md.',
  settings: {
    lotteryUrl: Type.Optional(stringOf('webAddress', 'Where lottery draws and results are read.')),
    liveUrl: Type.Optional(stringOf('webAddress', 'Where live tables and hosts are read.')),
    chatUrl: Type.Optional(stringOf('webAddress', "Where a live host's chat room is launched.")),
    token: Type.Optional(secret('its bearer token')),
  },
  sandbox: false,
  // Its answers name the hosts' pictures and the chat's page, which can be on any host.
  origins: ({ chatUrl }) => ({ image: ['https:'], frame: chatUrl ? ['https:'] : [] }),
  offers: (settings) => (['lottery', 'live', 'chat'] as const).filter((part) => settings[`${part}Url`]),
  check: ({ lotteryUrl, liveUrl }) =>
    lotteryUrl || liveUrl ? undefined : 'it needs a "lotteryUrl", a "liveUrl" or both.',
  create: (settings, context) =>
    feedApi(
      context,
      (part) => settings[`${part}Url`] ?? '',
      async () => settings.token && providerSecret(settings.token),
    ),
});
