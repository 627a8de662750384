import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';

/**
 * The site files of a brand or a family as plain data, by their path in a tenant folder. Each is merged over the
 * families above it and is in its normal form, so equal sites are equal values. Nothing may change one in place.
 *
 * | File                                                                       | Value                                        |
 * | -------------------------------------------------------------------------- | -------------------------------------------- |
 * | `theme.json`, `layout.json`, `register.json`, `pages/….json`, `content/…`  | As its schema says. An asset is its name     |
 * | `whitelabel.json`                                                          | `SiteFlags`                                  |
 * | `theme.css`                                                                | `SiteStyles`                                 |
 * | `locales/<tag>.json`                                                       | Each whole wording key, with its text        |
 * | `assets/<name>`                                                            | The key of its content, such as "3f9a….jpg"  |
 */
export type SiteFiles = Readonly<Record<string, unknown>>;

/** A flag's place in whitelabel.json. */
export interface FlagPlace {
  modId: string;
  childrenNodes?: FlagPlace[];
}

export interface SiteFlags {
  /** The flags that are set. The others take the platform's default. */
  enabled: Record<string, boolean>;
  /** How the file nests them. A flag that has no place here is written at the end. */
  tree?: FlagPlace[];
}

export interface SiteStyles {
  /** The families' style sheets, which come first. */
  inherited?: string[];
  own?: string;
}

/** The schemas of the site files, as plain data that a browser can have. */
export interface SiteSchemas {
  /** Those whose name is fixed: `theme.json`, `layout.json`, `register.json` and `content/…`. */
  files: Record<string, SchemaNode>;
  page: SchemaNode;
}

export const FLAGS_FILE = 'whitelabel.json';
export const STYLES_FILE = 'theme.css';

const FIXED_NAMES = ['theme.json', STYLES_FILE, 'layout.json', FLAGS_FILE, 'register.json'];
const FOLDERS = ['pages', 'content', 'locales', 'assets'];

/** Whether the Studio may change a file of this name. The others hold domains, the licence, providers and money settings. */
export function isSiteFile(file: string): boolean {
  const [folder = '', ...rest] = file.split('/');
  if (rest.length === 0) return FIXED_NAMES.includes(file);
  return FOLDERS.includes(folder) && rest.every((name) => /^[^.\\\p{Cc}][^\\\p{Cc}]*$/u.test(name));
}

const VALUES: SchemaNode = { type: 'object', additionalProperties: true };

const FLAGS_SCHEMA: SchemaNode = { type: 'object', properties: { enabled: VALUES, tree: {} } };
const STYLES_SCHEMA: SchemaNode = { type: 'object', properties: { inherited: {}, own: {} } };

/** The schema of a file's value in `SiteFiles`. Undefined for a name that Marquee does not read. */
export function schemaOf(schemas: SiteSchemas, file: string): SchemaNode | undefined {
  if (!isSiteFile(file)) return undefined;
  if (file === FLAGS_FILE) return FLAGS_SCHEMA;
  if (file === STYLES_FILE) return STYLES_SCHEMA;
  if (file.startsWith('assets/')) return { type: 'string' };
  if (/^locales\/[^/]+\.json$/.test(file)) return VALUES;
  if (/^pages\/.+\.json$/.test(file)) return schemas.page;
  return Object.hasOwn(schemas.files, file) ? schemas.files[file] : undefined;
}

/** The site with these files in place of its own. `null` removes a file. */
export function withFiles(site: SiteFiles, files: SiteFiles): SiteFiles {
  return Object.fromEntries(
    Object.entries({ ...site, ...files }).filter(([, value]) => value !== null && value !== undefined),
  );
}
