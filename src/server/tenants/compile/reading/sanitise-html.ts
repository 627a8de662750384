import { LRUCache } from 'lru-cache';
import sanitizeHtml from 'sanitize-html';

const TAGS = 'p br hr h3 h4 h5 ul ol li strong b em i u s small sub sup a img blockquote span div';
const TABLE_TAGS = 'table caption thead tbody tr th td';

type ImageUrl = (name: string) => string;

function sanitise(html: string, imageUrl: ImageUrl): string {
  return sanitizeHtml(html, {
    allowedTags: `${TAGS} ${TABLE_TAGS}`.split(' '),
    allowedAttributes: {
      a: ['href', 'rel'],
      img: ['src', 'alt', 'width', 'height', 'loading'],
      th: ['colspan', 'rowspan', 'scope'],
      td: ['colspan', 'rowspan'],
    },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    allowProtocolRelative: false,
    transformTags: {
      // The page owns the first two heading levels.
      h1: 'h3',
      h2: 'h3',
      a: sanitizeHtml.simpleTransform('a', { rel: 'noopener' }),
      img: (tagName, attributes) => ({
        tagName,
        attribs: { alt: '', ...attributes, src: imageUrl(attributes.src ?? ''), loading: 'lazy' },
      }),
    },
  });
}

/** Sanitising is a twentieth of a tenant's load time, and an operator's brands share most of their texts. */
const withoutImages = new LRUCache<string, string>({
  maxSize: 2 ** 21,
  sizeCalculation: (clean, html) => clean.length + html.length,
});

/** Keeps text, links, lists, tables and the brand's own images. `imageUrl` turns a name in assets/ into its address. */
export function sanitiseHtml(html: string, imageUrl: ImageUrl): string {
  if (!/[<>&]/.test(html)) return html;
  const known = withoutImages.get(html);
  if (known !== undefined) return known;
  const images: string[] = [];
  const clean = sanitise(html, (name) => {
    images.push(name);
    return imageUrl(name);
  });
  // An image's address differs from tenant to tenant.
  if (images.length === 0) withoutImages.set(html, clean);
  return clean;
}
