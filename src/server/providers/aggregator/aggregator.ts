import type { BrandContext } from '@/server/platform/context';
import type { ServiceAnswer } from '../call-service';
import { ProviderError } from '../contracts';
import { ourKey } from './keys';
import { languageCode, UNKNOWN_COUNTRY } from './names';
import { DEMO_CURRENCY, OPERATOR_API, postSigned, SANDBOX_VENDOR_PATH } from './protocol';

/** Resolves for any status. The sandbox vendor is called like any other, at an address on this server. */
export async function sendToAggregator(
  context: BrandContext,
  path: string,
  message: object,
): Promise<ServiceAnswer> {
  const { aggregator } = context.tenant.operations;
  const { url, operatorId } =
    aggregator?.provider === 'hub88' ? aggregator : { url: SANDBOX_VENDOR_PATH, operatorId: 0 };
  const address = url.replace(/\/$/, '') + OPERATOR_API + path;
  return postSigned(context, address, await ourKey(context), { operator_id: operatorId, ...message });
}

export async function callAggregator(
  context: BrandContext,
  path: string,
  message: object,
): Promise<Record<string, unknown>> {
  const { ok, status, body } = await sendToAggregator(context, path, message);
  if (!ok) throw new ProviderError('unavailable', `The game aggregator answered ${path} with ${status}`);
  return body;
}

export interface Launch {
  gameCode: string;
  /** Absent for a demo. */
  player?: { id: string; token: string };
  language: string;
  /** The visitor's, if it is known. */
  country?: string;
  isMobile: boolean;
  lobbyUrl: string;
}

export async function gameUrl(
  context: BrandContext,
  { gameCode, player, language, country = UNKNOWN_COUNTRY, isMobile, lobbyUrl }: Launch,
): Promise<URL> {
  const { id } = context.tenant;
  const currency = player ? context.tenant.currency.code : DEMO_CURRENCY;
  const { url } = await callAggregator(context, '/game/url', {
    user: player?.id,
    token: player?.token,
    game_code: gameCode,
    platform: isMobile ? 'GPL_MOBILE' : 'GPL_DESKTOP',
    sub_partner_id: id,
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
