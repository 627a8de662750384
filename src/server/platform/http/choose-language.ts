import { parse as parseCookies } from 'cookie';
import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { OFFICE_API } from '../../../shared/api/office-parts';
import { LANGUAGE_COOKIE } from '../../../shared/storage-keys';
import { matchLanguage } from '../../../shared/wording/languages';
import { memoise } from '../memoise';

const MAX_PREFERENCES = 12;

const preferences = memoise((header) =>
  new Negotiator({ headers: { 'accept-language': header } }).languages().slice(0, MAX_PREFERENCES),
);

/** The first that is offered of: `?lang=`, a call's `Language`, the stored choice, `Accept-Language`, the default. */
export function chooseLanguage(request: FastifyRequest, offered: readonly string[]): string {
  if (request.url.startsWith(OFFICE_API)) return 'en';
  const [fallback = 'en'] = offered;
  if (offered.length === 1) return fallback;
  const { headers } = request;
  const query = (request.query ?? {}) as Record<string, unknown>;
  const stored = headers.cookie && parseCookies(headers.cookie)[LANGUAGE_COOKIE];
  const accepted = headers['accept-language'];
  for (const wanted of [
    query.lang,
    query.language,
    headers.language,
    stored,
    ...(accepted ? preferences(accepted) : []),
  ]) {
    const match = typeof wanted === 'string' && matchLanguage(wanted, offered);
    if (match) return match;
  }
  return fallback;
}
