import { assetsOf, FIXED_PICTURES, stemOf } from '@/shared/site/asset-names';
import {
  schemaOf,
  type SiteFiles,
  type SiteSchemas,
  type SiteStyles,
  STYLES_FILE,
} from '@/shared/site/site-files';
import type { JsonPath } from '@/shared/tenant/findings';
import { isPlainObject, valuesIn } from '@/shared/tenant/schemas/schema-node';

/** A text of a site file that can name assets. */
export interface NamingText {
  file: string;
  path: JsonPath;
  text: string;
  form: 'name' | 'html' | 'css';
  /** Set where the value has a text for each language. It ends `path`. */
  language?: string;
}

const NAMING_KINDS: readonly unknown[] = ['image', 'imageOrAddress', 'font', 'video', 'captions'];

/** The first group is what comes before a name, and the second the name as it is written there. */
const NAME_PATTERNS = {
  name: /^()(.+)$/g,
  html: /(<img\s[^<>]*?\bsrc=["'])([^"'<>]+)/gi,
  css: /\/\*[^]*?\*\/|(url\(\s*(?=[^\s"'])|["'])([^"'()?#\n]*\.\w+)(?=\s*["')?#])/gi,
};

function readName(written: string, form: NamingText['form']): string {
  const name = written.replace(/^(\.?\/)?(assets\/)?/, '').normalize('NFC');
  if (form === 'html') return name.replaceAll('&amp;', '&');
  try {
    return form === 'css' ? decodeURIComponent(name) : name;
  } catch {
    return name;
  }
}

/** A text with each name that it has replaced by what `rename` gives, unless that is undefined. */
export function withNames({ text, form }: NamingText, rename: (name: string) => string | undefined): string {
  return text.replace(NAME_PATTERNS[form], (whole, before: string, written?: string) => {
    const name = written && rename(readName(written, form));
    return name ? before + name : whole;
  });
}

function textsIn(schemas: SiteSchemas, file: string, content: unknown): NamingText[] {
  if (file === STYLES_FILE) {
    const { own = '', inherited = [] } = content as SiteStyles;
    return [
      { file, path: ['own'], text: own, form: 'css' },
      ...inherited.map((text, index) => ({ file, path: ['inherited', index], text, form: 'css' as const })),
    ];
  }
  return valuesIn(schemaOf(schemas, file) ?? {}, content).flatMap(({ path, schema, value }) => {
    const kind = schema['x-kind'];
    if (kind !== 'html' && !NAMING_KINDS.includes(kind)) return [];
    const form = kind === 'html' ? 'html' : 'name';
    if (typeof value === 'string') return { file, path, text: value, form };
    return Object.entries(isPlainObject(value) ? value : {}).map(([language, text]): NamingText => ({
      file,
      path: [...path, language],
      text: String(text),
      form,
      language,
    }));
  });
}

/** Every text that names each asset of a site, by the asset's name. */
export function assetUses(schemas: SiteSchemas, files: SiteFiles): Map<string, NamingText[]> {
  const uses = new Map([...assetsOf(files).keys()].map((name) => [name, new Set<NamingText>()]));
  for (const [file, content] of Object.entries(files))
    for (const text of textsIn(schemas, file, content))
      withNames(text, (name) => void uses.get(name)?.add(text));
  return new Map([...uses].map(([name, texts]) => [name, [...texts]]));
}

/** What a picture is to the site because of its name, such as "Logo". */
export function roleOf(name: string): string | undefined {
  return FIXED_PICTURES.get(stemOf(name).toLowerCase());
}
