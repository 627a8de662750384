import { LRUCache } from 'lru-cache';
import sanitizeHtml from 'sanitize-html';
import { HTML_ATTRIBUTES, HTML_TAGS, LINK_SCHEMES, refusedStartOf } from '@/shared/site/allowed-html';

/** The page owns the first two heading levels. */
const HEADINGS = { h1: 'h3', h2: 'h3' };

type ImageUrl = (name: string) => string;

export interface Sanitised {
  html: string;
  /** Each kind of markup that was removed, such as `<iframe>` or `style="…"`. */
  stripped: string[];
  /** The names of the images that have no `alt`. */
  withoutAlt: string[];
}

function sanitise(written: string, imageUrl: ImageUrl): Sanitised {
  const [stripped, withoutAlt] = [new Set<string>(), new Set<string>()];
  const links: string[] = [];
  const html = sanitizeHtml(written, {
    allowedTags: HTML_TAGS,
    allowedAttributes: HTML_ATTRIBUTES,
    allowedSchemes: LINK_SCHEMES,
    allowProtocolRelative: false,
    onOpenTag(tag, attributes) {
      if (!HTML_TAGS.includes(tag) && !(tag in HEADINGS)) return void stripped.add(`<${tag}>`);
      for (const name of Object.keys(attributes))
        if (!HTML_ATTRIBUTES[tag]?.includes(name)) stripped.add(`${name}="…"`);
      if (tag === 'a' && attributes.href) links.push(attributes.href);
      if (tag === 'img' && attributes.alt === undefined) withoutAlt.add(attributes.src ?? '');
    },
    transformTags: {
      ...HEADINGS,
      a: sanitizeHtml.simpleTransform('a', { rel: 'noopener' }),
      img: (tagName, attributes) => ({
        tagName,
        attribs: { alt: '', ...attributes, src: imageUrl(attributes.src ?? ''), loading: 'lazy' },
      }),
    },
  });
  for (const link of links) {
    const start = refusedStartOf(link);
    if (start) stripped.add(`href="${start}…"`);
  }
  return { html, stripped: [...stripped], withoutAlt: [...withoutAlt] };
}

/** Sanitising is a twentieth of a tenant's load time, and an operator's brands share most of their texts. */
const withoutImages = new LRUCache<string, Sanitised>({
  maxSize: 2 ** 21,
  sizeCalculation: (clean, html) => clean.html.length + html.length,
});

/** Keeps text, links, lists, tables and the brand's own images. `imageUrl` turns a name in assets/ into its address. */
export function sanitiseHtml(html: string, imageUrl: ImageUrl): Sanitised {
  if (!/[<>&]/.test(html)) return { html, stripped: [], withoutAlt: [] };
  const known = withoutImages.get(html);
  if (known) return known;
  const images: string[] = [];
  const clean = sanitise(html, (name) => {
    images.push(name);
    return imageUrl(name);
  });
  // An image's address differs from tenant to tenant.
  if (images.length === 0) withoutImages.set(html, clean);
  return clean;
}
