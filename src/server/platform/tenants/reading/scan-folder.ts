import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, sep } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { TENANT_FILE_NAMES, type TenantFileName } from '../../../../shared/tenant/schemas/files';
import type { Findings } from '../findings';

export interface FolderContents {
  settings: TenantFileName[];
  catalogues: string[];
  locales: string[];
  assets: string[];
}

const CATALOGUE_FILES = ['catalogue.json', 'catalogue.csv'];

const SUBFOLDERS = ['assets', 'content', 'locales'];

const NAMED_PICTURES = ['icon', 'logo', 'logo-dark', 'share'];

/** What editors, archivers and file managers leave lying about. */
export function isClutter(name: string): boolean {
  return /^[.#~]|~$|\.(bak|orig|swp|tmp|old)$|^(Thumbs\.db|desktop\.ini|__MACOSX|node_modules)$|:Zone\.Identifier$/i.test(
    name,
  );
}

function targetOf(link: string): string {
  return existsSync(link) ? realpathSync.native(link) : '';
}

function listFiles(root: string, findings: Findings, prefix = ''): string[] {
  const files: string[] = [];
  for (const entry of readdirSync(join(root, prefix), { withFileTypes: true })) {
    if (isClutter(entry.name)) continue;
    const file = prefix + entry.name;
    // Assets are published, so a link must not reach a file elsewhere on the machine.
    const target = entry.isSymbolicLink() ? targetOf(join(root, file)) : undefined;
    if (
      target !== undefined &&
      (!target.startsWith(root + sep) || join(root, file).startsWith(target + sep))
    ) {
      findings.error(
        file,
        1,
        'This link does not lead to a file inside the folder. Copy the file in instead.',
      );
      continue;
    }
    const kind = target ? statSync(target) : entry;
    if (kind.isDirectory()) files.push(...listFiles(root, findings, `${file}/`));
    else if (kind.isFile()) files.push(file);
  }
  return files.sort();
}

/** The name that a stray file was meant to have. */
function intendedName(file: string): string | undefined {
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
  return TENANT_FILE_NAMES.find(
    (name) => distance(stem(file), stem(name)) <= (stem(name).length > 4 ? 2 : 1),
  );
}

/** A logo that is misplaced or misspelt would give way to the generated one without a word. */
function checkPictureNames(files: readonly string[], findings: Findings): void {
  const pictures = files.filter((file) => /\.(svg|png|jpe?g|webp|avif|gif)$/i.test(file));
  const stem = (file: string): string => basename(file, extname(file)).toLowerCase();
  for (const name of NAMED_PICTURES) {
    if (pictures.some((file) => dirname(file) === 'assets' && stem(file) === name)) continue;
    // Of a misspelt folder, `intendedName` has more to say.
    for (const file of pictures.filter((each) => distance(stem(each), name) <= 1 && !intendedName(each)))
      findings.warn(
        file,
        1,
        `This is not used as the brand's ${name}. Did you mean "assets/${name}${extname(file)}"?`,
      );
  }
}

/** Sorts a folder's files by purpose. A file whose name is nearly right is an error: ignoring it would drop settings. */
export function scanFolder(folder: string, findings: Findings): FolderContents {
  const files = listFiles(realpathSync.native(folder), findings);
  const settings = TENANT_FILE_NAMES.filter((name) => files.includes(name));
  const catalogues = CATALOGUE_FILES.filter((name) => files.includes(name));
  const locales = files.filter((file) => /^locales\/[^/]+\.json$/i.test(file));
  const assets = files.filter((file) => file.startsWith('assets/'));

  const known = new Set([...settings, ...catalogues, ...locales, ...assets]);
  let explainsMissingTenantFile = false;
  for (const file of files.filter((name) => !known.has(name))) {
    const meant = intendedName(file);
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
  checkPictureNames(files, findings);
  return { settings, catalogues, locales, assets };
}
