import { gunzipSync } from 'node:zlib';
import { MAX_MEDIA_BYTES } from '@/shared/site/asset-kinds';
import { decodeText } from '../reading/decode-text';

/** Comments are matched so that one which mentions the element is passed over. */
const ROOT = /<!--[^]*?(?:-->|$)|<(?<name>html|(?:\w+:)?svg)(?=[\s/>])[^>]*/gi;
const DECLARATION = /^\s*(?:<\?xml\s[^>]*>)?/;

const NAMESPACES = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };

function textOf(bytes: Buffer): string {
  if (bytes.toString('hex', 0, 2) === '1f8b')
    return decodeText(gunzipSync(bytes, { maxOutputLength: MAX_MEDIA_BYTES }));
  const [, encoding] = /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString('latin1', 0, 200)) ?? [];
  return encoding && !/^utf/i.test(encoding) ? new TextDecoder(encoding).decode(bytes) : decodeText(bytes);
}

function rootOf(text: string): RegExpExecArray | undefined {
  for (const match of text.matchAll(ROOT)) if (match.groups?.name) return match;
  return undefined;
}

/** Whether the file could be text at all, which spares decoding every photograph as text. */
function startsAsMarkup(bytes: Buffer): boolean {
  return (
    bytes.toString('hex', 0, 2) === '1f8b' ||
    /^[\s\0\xbb\xbf\xef\xfe\xff]*</.test(bytes.toString('latin1', 0, 1024))
  );
}

/**
 * An SVG file as UTF-8 that `<img>` shows, or nothing for any other file. Markup copied out of a web page lacks the
 * namespaces, which only HTML can do without.
 */
export function svgMarkupOf(bytes: Buffer): string | undefined {
  if (!startsAsMarkup(bytes)) return undefined;
  const text = textOf(bytes).replace(DECLARATION, '');
  const root = rootOf(text);
  if (!root?.groups?.name?.endsWith('svg')) return undefined;
  const missing = Object.entries(NAMESPACES)
    .filter(
      ([name]) =>
        (name === 'xmlns' || text.includes('xlink:')) && !new RegExp(`\\s${name}\\s*=`).test(root[0]),
    )
    .map(([name, address]) => ` ${name}="${address}"`);
  const afterName = root.index + 1 + root.groups.name.length;
  return (text.slice(0, afterName) + missing.join('') + text.slice(afterName)).replaceAll('&nbsp;', '&#160;');
}

/** The first picture that it links to and does not embed. Browsers leave those out of an `<img>`. */
export function linkedPictureIn(markup: string): string | undefined {
  return /<image\s[^<>]*?href\s*=\s*["'](?!\s*data:|#)([^"']+)/.exec(markup)?.[1];
}

/** Of base64 text, all pictures together. */
const MAX_LIGHT_LENGTH = 400_000;

/** An `<image>` up to its address, the base64 of its pixels, and the rest of the tag. */
export const EMBEDDED_PICTURE =
  /(<image\s[^<>]*?["'])data:im(?:age|g)\/(?:png|jpe?g|webp);base64,([^"']*)([^<>]*)/g;

/** Whether it embeds a photograph, as design tools do with a frame that has one. */
export function isHeavySvg(markup: string): boolean {
  const lengths = Array.from(markup.matchAll(EMBEDDED_PICTURE), ([tag]) => tag.length);
  return lengths.reduce((sum, length) => sum + length, 0) > MAX_LIGHT_LENGTH;
}
