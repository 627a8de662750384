import { basename, dirname, extname } from 'node:path';
import type { Definitions } from '@/shared/definitions/assemble';
import { isPageFile } from '@/shared/pages/page-files';
import { assetKindOf } from '@/shared/site/asset-kinds';
import { nearest } from '@/shared/suggest';
import type { Findings } from '@/shared/tenant/findings';
import { IMPORT_ADVICE } from '@/shared/theme/design-tokens';
import { THEME_CSS } from '@/shared/theme/parts';
import type { Layer } from '../layer';
import { isAsset } from './read-assets';
import { tableFileNames } from './read-table';
import { BadLink, type Unreadable } from './unreadable';

/** A layer's files by purpose. */
export interface SortedLayer extends Record<Purpose, Layer['files']> {
  findings: Findings;
  /** The right names of the files that have been reported as misnamed. */
  misnamed: string[];
}

type Purpose = 'settings' | 'tables' | 'locales' | 'assets' | 'styles';

const FOLDERS = ['assets', 'content', 'locales', 'pages'];

/** The pictures that the site finds by their name in assets/, whatever their extension. */
const PICTURE_ROLES = ['icon', 'logo', 'logo-dark', 'share'];

const SETTINGS_EXTENSION = /\.(js|jsn|jso|josn|jason|json[c5]?|json\.\w+|ya?ml)$|^[^.]+$/i;
const SHEET_EXTENSION = /\.(csv|tsv|txt|xlsx?|ods)$/i;

const isPicture = (file: string): boolean => assetKindOf(file) === 'image';

const stemOf = (file: string): string => basename(file).toLowerCase().replace(/\..*/, '');

export function pictureRoleOf(file: string): string | undefined {
  const stem = basename(file, extname(file)).toLowerCase();
  return dirname(file) === 'assets' && isPicture(file) && PICTURE_ROLES.includes(stem) ? stem : undefined;
}

function purposeOf(file: string, { files, tables }: Definitions): Purpose | undefined {
  if (Object.hasOwn(files, file) || isPageFile(file)) return 'settings';
  if (isAsset(file)) return 'assets';
  if (file === THEME_CSS) return 'styles';
  if (/^locales\/[^/]+\.json$/i.test(file)) return 'locales';
  return Object.keys(tables).flatMap(tableFileNames).includes(file) ? 'tables' : undefined;
}

/** Whether compiling reads this file's content. Of any other it needs only the name. */
export function isTenantFile(file: string, definitions: Definitions): boolean {
  return isAsset(file) ? assetKindOf(file) !== undefined : purposeOf(file, definitions) !== undefined;
}

/** The names that Marquee reads for a file of this type. */
function namesFor(file: string, { files, tables }: Definitions): string[] {
  if (isPicture(file)) return PICTURE_ROLES.map((role) => `assets/${role}${extname(file)}`);
  const tablesAs = (extension: string): string[] => Object.keys(tables).map((name) => name + extension);
  if (SETTINGS_EXTENSION.test(file)) return [...Object.keys(files), ...tablesAs('.json')];
  return SHEET_EXTENSION.test(file) ? tablesAs('.csv') : [];
}

/** The file's path with its folder's name put right, if that is nearly one of ours. */
function inRightFolder(file: string): string | undefined {
  const [top = '', ...rest] = file.split('/');
  const folder = rest.length > 0 ? nearest(top, FOLDERS, 2) : top;
  return folder && [folder, ...rest].join('/');
}

/** The name that Marquee reads which is nearest to this one. Short names and pictures' are often alike by chance. */
function nearestName(file: string, definitions: Definitions): string | undefined {
  if (file.startsWith('pages/'))
    return SETTINGS_EXTENSION.test(basename(file)) ? file.replace(/(\.[^/]*)?$/, '.json') : undefined;
  const moved = inRightFolder(file);
  if (moved && moved !== file) return moved;
  if (!moved && !isPicture(file)) return undefined;
  const names = namesFor(file, definitions);
  // A table is often named after its rows.
  const [table] =
    Object.entries(definitions.tables).find(([, { noun }]) => `${noun}s` === stemOf(file)) ?? [];
  const written = table ?? stemOf(file);
  const stem = nearest(written, names.map(stemOf), written.length > 4 && !isPicture(file) ? 2 : 1);
  return names.find((name) => stemOf(name) === stem);
}

/** A file whose name is nearly right is an error, since ignoring it would drop settings. A logo is only warned of. */
export function sortFiles(layer: Layer, definitions: Definitions, findings: Findings): SortedLayer {
  const none = (): Map<string, Buffer | Unreadable> => new Map();
  const sorted = { settings: none(), tables: none(), locales: none(), assets: none(), styles: none() };
  const misnamed: string[] = [];
  const roles = new Set([...layer.files.keys()].map(pictureRoleOf));
  for (const [file, content] of [...layer.files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (content instanceof BadLink) {
      findings.error(file, 1, content.message);
      continue;
    }
    const purpose = purposeOf(file, definitions);
    if (purpose) sorted[purpose].set(file, content);
    if (purpose && !isPicture(file)) continue;

    if (!purpose && /\.(s?css|sass|less)$/i.test(file)) {
      findings.warn(file, 1, `Marquee reads one style sheet, "${THEME_CSS}", so this is ignored.`);
      continue;
    }
    if (!purpose && /\btokens(\.json)?$/i.test(file)) {
      findings.warn(file, 1, `Marquee does not read design tokens from a folder. ${IMPORT_ADVICE}`);
      continue;
    }
    const meant = nearestName(file, definitions);
    const role = meant && (meant === file || meant !== inRightFolder(file)) && pictureRoleOf(meant);
    if (role) {
      if (!roles.has(role))
        findings.warn(file, 1, `This is not used as the brand's ${role}. Did you mean "${meant}"?`);
    } else if (meant && !layer.files.has(meant)) {
      findings.error(file, 1, `Marquee does not read a file of this name. Did you mean "${meant}"?`);
      misnamed.push(meant);
    } else if (!purpose && (meant || /\.(json|csv)\b|^(locales|pages)\//i.test(file))) {
      const advice = meant
        ? `Did you mean it to replace "${meant}"?`
        : 'See docs/tenant-folder.md for the names.';
      findings.warn(file, 1, `Marquee does not read a file of this name, so it is ignored. ${advice}`);
    }
  }
  return { ...sorted, findings, misnamed };
}
