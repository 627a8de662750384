import { ProviderError } from '../contracts';
import { callAggregator, type Connection } from './connection';
import type { Launch } from './contract';
import { languageCode, UNKNOWN_COUNTRY } from './names';
import { DEMO_CURRENCY } from './protocol';

export async function gameUrl(
  connection: Connection,
  { gameCode, player, language, country = UNKNOWN_COUNTRY, isMobile, lobbyUrl }: Launch,
): Promise<URL> {
  const { tenant } = connection.context;
  const currency = player ? tenant.currency.code : DEMO_CURRENCY;
  const { url } = await callAggregator(connection, '/game/url', {
    user: player?.id,
    token: player?.token,
    game_code: gameCode,
    platform: isMobile ? 'GPL_MOBILE' : 'GPL_DESKTOP',
    sub_partner_id: tenant.id,
    currency,
    // The game is played in the wallet's own currency, so nothing is converted.
    game_currency: currency,
    lang: languageCode(language),
    country,
    lobby_url: lobbyUrl,
    // `lang` cannot tell the two Chinese scripts apart.
    meta: { locale: language },
  });
  // It goes into a frame of our own page, where any other scheme could run script.
  if (typeof url === 'string' && /^https?:\/\//.test(url) && URL.canParse(url)) return new URL(url);
  throw new ProviderError('unavailable', 'The game aggregator gave no web address for a game');
}
