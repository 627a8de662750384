import { bareDomain } from '../tenant/domain';
import { isPlainObject, type PlacedValue } from '../tenant/schemas/schema-node';
import type { WrittenLink } from './written-link';

/** Sanitising has given every link this one spelling. */
const HREF = /<a [^>]*?href="([^"]*)"/g;

/** Every link among the values of a tenant's files. */
export function* linksIn(values: readonly (PlacedValue & { file: string })[]): Generator<WrittenLink> {
  for (const { file, path, schema, value } of values) {
    const kind = schema['x-kind'];
    if (kind === 'link') yield { link: String(value), file, path, inHtml: false };
    if (kind !== 'html') continue;
    const texts = isPlainObject(value) ? Object.entries(value) : [[undefined, value] as const];
    for (const [language, html] of texts)
      for (const [, link = ''] of String(html).matchAll(HREF))
        yield { link, file, path: language ? [...path, language] : path, inHtml: true };
  }
}

/** A full address on one of the brand's own domains, as a link within the site. Any other link stays as it is. */
export function withoutOwnDomain(link: string, domains: readonly string[] = []): string {
  const url = link.startsWith('http') && URL.canParse(link) ? new URL(link) : undefined;
  const isOwn = url && domains.some((domain) => bareDomain(domain) === bareDomain(url.hostname));
  return isOwn ? url.pathname + url.search + url.hash : link;
}
