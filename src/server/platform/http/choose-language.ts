import type { IncomingMessage } from 'node:http';
import Negotiator from 'negotiator';
import { OFFICE_API } from '@/shared/api/office-parts';
import { memoise } from '@/shared/memoise';
import { LANGUAGE_COOKIE } from '@/shared/storage-keys';
import { matchLanguage } from '@/shared/wording/languages';

const MAX_PREFERENCES = 12;

const STORED = new RegExp(`(?:^|;)\\s*${LANGUAGE_COOKIE}="?([\\w-]+)`);

const preferences = memoise((header) =>
  new Negotiator({ headers: { 'accept-language': header } }).languages().slice(0, MAX_PREFERENCES),
);

/** Matching a tag that is not offered as it stands asks `Intl`, which takes longer than sending a page. */
const nearestOffered = memoise((text) => {
  const [wanted, ...offered] = text.split('\n');
  return matchLanguage(wanted, offered);
});

function match(wanted: string | null | undefined, offered: readonly string[]): string | undefined {
  if (!wanted || wanted.includes('\n')) return undefined;
  return offered.includes(wanted) ? wanted : nearestOffered([wanted, ...offered].join('\n'));
}

/** The first that is offered of: `?lang=`, a call's `Language`, the stored choice, `Accept-Language`, the default. */
export function chooseLanguage({ url = '', headers }: IncomingMessage, offered: readonly string[]): string {
  if (url.startsWith(OFFICE_API)) return 'en';
  const [fallback = 'en'] = offered;
  if (offered.length === 1) return fallback;
  const query = /[?&]lang/.test(url) ? new URLSearchParams(url.slice(url.indexOf('?'))) : undefined;
  const chosen =
    match(query?.get('lang'), offered) ??
    match(query?.get('language'), offered) ??
    match(headers.language?.toString(), offered) ??
    match(STORED.exec(headers.cookie ?? '')?.[1], offered);
  if (chosen) return chosen;
  for (const wanted of preferences(headers['accept-language'] ?? '')) {
    const accepted = match(wanted, offered);
    if (accepted) return accepted;
  }
  return fallback;
}
