import { Temporal } from 'temporal-polyfill';
import { parseIpRange } from '@/server/platform/ip-ranges';
import { memoise } from '@/shared/memoise';
import { isDecimal } from '@/shared/money/amount';
import { normalPath } from '@/shared/pages/page-path';
import { type AssetKind, assetKindOf, EXTENSIONS } from '@/shared/site/asset-kinds';
import { suggest } from '@/shared/suggest';
import { parseDomain } from '@/shared/tenant/domain';
import { pathOfDomainPage } from '@/shared/tenant/domain-route';
import { quote } from '@/shared/tenant/findings';
import type { ValueKind } from '@/shared/tenant/schemas/parts';
import { parseColour } from '@/shared/theme/colour';
import { familyKey, FONT_FAMILIES, FONT_IDS, NAMED_BACKGROUNDS } from '@/shared/theme/theme-choices';
import { isCurrency, withdrawalOf } from '../currency';
import { parseRegisteredLanguage } from '../language-registry';
import { checkPattern } from './check-pattern';
import { readFocus } from './read-focus';
import { readRatio } from './read-ratio';
import { sanitiseHtml } from './sanitise-html';
import { controlDamage } from './sheet-damage';
import { Unreadable } from './unreadable';

/** The address of each file in assets/, by its name there. */
export type AssetUrls = ReadonlyMap<string, string>;

/** Returns the value in its normal form, or throws `Unreadable` with the rest of a sentence that starts with the value. */
type Reader = (text: string, assets: AssetUrls, warn?: (message: string) => void) => string;

function refuse(reason: string): never {
  throw new Unreadable(reason);
}

function readAsset(text: string, assets: AssetUrls): string {
  const name = text
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)?(assets\/)?/, '')
    .normalize('NFC');
  return assets.get(name) ?? refuse(`is not a file in assets/.${suggest(name, [...assets.keys()])}`);
}

function assetReader(kind: AssetKind): Reader {
  return (text, assets) => {
    const isOtherKind = /\.\w+$/.test(text) && assetKindOf(text) !== kind;
    return isOtherKind ? refuse(`is not one of ${EXTENSIONS[kind].join(' ')}.`) : readAsset(text, assets);
  };
}

function readTimeZone(text: string): string {
  const name = text.replaceAll(' ', '_');
  // Node also takes abbreviations such as "BST", which it reads as Bangladesh.
  if (name.includes('/') || /^(UTC|GMT)$/i.test(name)) {
    try {
      return Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name).timeZoneId;
    } catch {
      // Falls through to the suggestion.
    }
  }
  const zones = Intl.supportedValuesOf('timeZone');
  const city = zones.find((zone) => zone.toLowerCase().endsWith(`/${name.toLowerCase()}`));
  return refuse(`is not an IANA time zone such as "Europe/Malta".${suggest(city ?? name, zones)}`);
}

function readDateTime(text: string): string {
  try {
    const hasOffset = /\d:\d\d(:[\d.]+)?(Z|[+-]\d\d(:?\d\d)?)$/i.test(text);
    return (hasOffset ? Temporal.Instant.from(text) : Temporal.PlainDateTime.from(text)).toString();
  } catch {
    return refuse('is not a date. Write year, month, day: "2027-01-31" or "2027-01-31 18:00".');
  }
}

const countryNames = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

function readCountry(text: string): string {
  // Going through a locale turns "UK" into "GB".
  const code = /^[a-z]{2}$/i.test(text) ? new Intl.Locale(`und-${text}`).region : undefined;
  return code && countryNames.of(code) ? code : refuse('is not a two-letter country code such as "US".');
}

function readCurrency(text: string): string {
  const code = text.toUpperCase();
  if (isCurrency(code)) return code;
  return refuse(withdrawalOf(code) ?? 'is not an ISO 4217 currency code such as "EUR".');
}

function readWebAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // The origin goes into the Content-Security-Policy header, so its host must be a plain name.
  if (url && /^https?:$/.test(url.protocol) && parseDomain(url.host)) return url.href;
  return refuse('is not a web address. Start it with https://.');
}

function readLink(text: string): string {
  if (/^\/(?![/\\])\S*$/.test(text) || /^((mailto|tel):\S|#[\w-]+$)/i.test(text)) return text;
  if (/^https?:/i.test(text)) return readWebAddress(text);
  return refuse(
    'is not a link. Start it with "/" for a page of the site, or with https://, mailto: or tel:.',
  );
}

const MAX_STRIPPED_NAMED = 8;

const readHtml: Reader = (text, assets, warn) => {
  const { html, stripped, withoutAlt } = sanitiseHtml(text, (name) => {
    try {
      return readAsset(name, assets);
    } catch {
      return refuse(`shows the image ${quote(name)}, which is not in assets/. Pages load no outside images.`);
    }
  });
  if (stripped.length > 0)
    warn?.(
      `this markup is not allowed, and was stripped: ${stripped.slice(0, MAX_STRIPPED_NAMED).join(', ')}. ` +
        'docs/pages.md lists what HTML may have.',
    );
  for (const name of withoutAlt)
    warn?.(`the picture ${quote(name)} has no alt. Say what it shows, or write alt="" if it is decoration.`);
  return html;
};

/** Those that call `Intl` or the pattern analyser are memoised, as many tenants write the same values. */
export const VALUE_READERS: Readonly<Record<ValueKind, Reader>> = {
  amount: (text) =>
    isDecimal(text)
      ? text
      : refuse('is not an amount. Write digits and at most one point, such as "1000.50".'),
  background: (text) =>
    NAMED_BACKGROUNDS.find((name) => name === text.toLowerCase()) ??
    parseColour(text) ??
    refuse(`is not an opaque CSS colour or a background's name.${suggest(text, NAMED_BACKGROUNDS)}`),
  captions: assetReader('captions'),
  colour: (text) =>
    parseColour(text) ?? refuse('is not an opaque CSS colour. Write it like "#e11d48" or "rgb(225 29 72)".'),
  country: memoise(readCountry),
  currency: readCurrency,
  dateTime: memoise(readDateTime),
  domain: (text) =>
    parseDomain(text) ?? refuse('is not a domain. Write one name, such as "acme.example", with no path.'),
  domainPage: (text) => normalPath(pathOfDomainPage(text)).slice(1) || 'home',
  flagId: (text) =>
    /^[\w.-]{1,64}$/.test(text) ? text.toUpperCase() : refuse('is not a flag id such as "REG3".'),
  focus: readFocus,
  font: (text, assets) => {
    const builtIn = FONT_IDS.find((id) =>
      [id, FONT_FAMILIES[id]].some((name) => familyKey(name) === familyKey(text)),
    );
    if (builtIn) return builtIn;
    return assetKindOf(text) === 'font'
      ? readAsset(text, assets)
      : refuse(
          `is neither a built-in font nor a .woff2, .woff, .ttf or .otf file in assets/.${suggest(text, FONT_IDS)}`,
        );
  },
  html: readHtml,
  image: assetReader('image'),
  imageOrAddress: (text, assets) => {
    if (/^http:/i.test(text)) return refuse('would be blocked by browsers. Use an https:// address.');
    return /^https:/i.test(text) ? readWebAddress(text) : readAsset(text, assets);
  },
  ipRange: (text) =>
    parseIpRange(text) ?? refuse('is not an IP address or a CIDR range such as "203.0.113.0/24".'),
  language: memoise((text) =>
    text === '*'
      ? text
      : (parseRegisteredLanguage(text) ?? refuse('is not a language tag such as "en" or "pt-BR".')),
  ),
  link: readLink,
  path: (text) =>
    /^\/(?![/\\])[^\s?#*]*$/.test(text)
      ? normalPath(text)
      : refuse('is not a path. Start it with "/", and leave out the domain, any query and any "*".'),
  pattern: memoise((text) => {
    if (text !== '*') checkPattern(text);
    return text;
  }),
  ratio: readRatio,
  text: (text, _assets, warn) => {
    const [tag] =
      /<\/?(a|b|br|div|em|font|i|p|small|span|strong|sup|u)(\s[^<>]{0,200})?\/?>/i.exec(text) ?? [];
    if (tag)
      warn?.(`this is plain text, so players would see ${quote(tag)} as it is written. Remove the markup.`);
    const damage = controlDamage(text);
    return damage ? refuse(damage) : text;
  },
  timeZone: memoise(readTimeZone),
  upperCase: (text) => text.toUpperCase(),
  video: assetReader('video'),
  webAddress: readWebAddress,
};
