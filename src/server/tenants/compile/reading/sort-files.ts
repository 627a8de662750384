import { basename, dirname, extname } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { Definitions } from '@/shared/definitions/assemble';
import type { Findings } from '@/shared/tenant/findings';
import type { TenantFileName } from '@/shared/tenant/schemas/files';
import type { Layer } from '../layer';
import { tableFileNames } from './read-table';
import { BadLink } from './unreadable';

export interface FolderContents {
  settings: TenantFileName[];
  locales: string[];
  assets: string[];
}

const SUBFOLDERS = ['assets', 'content', 'locales'];

const NAMED_PICTURES = ['icon', 'logo', 'logo-dark', 'share'];

/** The name that a stray file was meant to have. */
function intendedName(file: string, names: readonly string[]): string | undefined {
  const stem = (name: string): string => basename(name).toLowerCase().replace(/\..*/, '');
  const [folder = '', ...rest] = file.split('/');
  const meantFolder = SUBFOLDERS.find((name) => distance(folder.toLowerCase(), name) <= 2);
  if (rest.length > 0 && meantFolder && meantFolder !== folder) return [meantFolder, ...rest].join('/');
  if (
    /\.(csv|tsv|txt|xlsx?|ods|json)$/i.test(file) &&
    (distance(stem(file), 'catalogue') <= 2 || stem(file) === 'games')
  )
    return /\.json$/i.test(file) ? 'catalogue.json' : 'catalogue.csv';
  if (!/\.(j[a-z]{1,3}|json[c5]|json\.\w+|ya?ml)$|^[^.]+$/i.test(file) || /\.jpe?g$/i.test(file))
    return undefined;
  if (rest.length > 0 && !meantFolder) return undefined;
  return names.find((name) => distance(stem(file), stem(name)) <= (stem(name).length > 4 ? 2 : 1));
}

/** A logo that is misplaced or misspelt would give way to the generated one without a word. */
function checkPictureNames(files: readonly string[], names: readonly string[], findings: Findings): void {
  const pictures = files.filter((file) => /\.(svg|png|jpe?g|webp|avif|gif)$/i.test(file));
  const stem = (file: string): string => basename(file, extname(file)).toLowerCase();
  for (const name of NAMED_PICTURES) {
    if (pictures.some((file) => dirname(file) === 'assets' && stem(file) === name)) continue;
    // Of a misspelt folder, `intendedName` has more to say.
    for (const file of pictures.filter(
      (each) => distance(stem(each), name) <= 1 && !intendedName(each, names),
    ))
      findings.warn(
        file,
        1,
        `This is not used as the brand's ${name}. Did you mean "assets/${name}${extname(file)}"?`,
      );
  }
}

/** Sorts a folder's files by purpose. A file whose name is nearly right is an error: ignoring it would drop settings. */
export function sortFiles(layer: Layer, definitions: Definitions, findings: Findings): FolderContents {
  const files: string[] = [];
  for (const [file, content] of layer.files)
    if (content instanceof BadLink) findings.error(file, 1, content.message);
    else files.push(file);
  files.sort();
  const names = Object.keys(definitions.files) as TenantFileName[];
  const settings = names.filter((name) => files.includes(name));
  const tables = Object.keys(definitions.tables)
    .flatMap(tableFileNames)
    .filter((name) => files.includes(name));
  const locales = files.filter((file) => /^locales\/[^/]+\.json$/i.test(file));
  const assets = files.filter((file) => file.startsWith('assets/'));

  const known = new Set([...settings, ...tables, ...locales, ...assets]);
  let explainsMissingTenantFile = false;
  for (const file of files.filter((name) => !known.has(name))) {
    const meant = intendedName(file, names);
    if (meant && !known.has(meant)) {
      findings.error(file, 1, `Marquee does not read a file of this name. Did you mean "${meant}"?`);
      explainsMissingTenantFile ||= meant === 'tenant.json';
    } else if (meant || /\.(json|csv)\b|^locales\//i.test(file)) {
      const advice = meant
        ? `Did you mean it to replace "${meant}"?`
        : 'See docs/tenant-folder.md for the names.';
      findings.warn(file, 1, `Marquee does not read a file of this name, so it is ignored. ${advice}`);
    }
  }
  if (!settings.includes('tenant.json') && !explainsMissingTenantFile) {
    findings.error('tenant.json', 1, 'The file is missing. Every brand needs one; "marquee new" writes it.');
  }
  checkPictureNames(files, names, findings);
  return { settings, locales, assets };
}
