import type { Definitions } from '../definitions/assemble';
import { valuesInFiles } from '../definitions/file-values';
import type { JsonPath } from '../tenant/findings';
import type { TenantFiles } from '../tenant/schemas/files';
import { isPlainObject } from '../tenant/schemas/schema-node';

export interface WrittenLink {
  link: string;
  file: string;
  path: JsonPath;
  /** It is a plain link in HTML, which is shown whether or not it leads anywhere. */
  inHtml: boolean;
}

/** Sanitising has given every link this one spelling. */
const HREF = /<a [^>]*?href="([^"]*)"/g;

/** Every link in a tenant's settings, pages and content. */
export function* linksIn(files: TenantFiles, definitions: Definitions): Generator<WrittenLink> {
  for (const { file, path, schema, value } of valuesInFiles(files, definitions)) {
    const kind = schema['x-kind'];
    if (kind === 'link') yield { link: String(value), file, path, inHtml: false };
    if (kind !== 'html') continue;
    const texts = isPlainObject(value) ? Object.entries(value) : [[undefined, value] as const];
    for (const [language, html] of texts)
      for (const [, link = ''] of String(html).matchAll(HREF))
        yield { link, file, path: language ? [...path, language] : path, inHtml: true };
  }
}
