import { join, resolve } from 'node:path';
import { DEFINITIONS } from '@/server/app/definitions';
import type { Layer } from '@/server/tenants/compile/layer';
import { UNSET_KEY } from '@/server/tenants/compile/merge/unset';
import { readJsonFile, reportUnreadable } from '@/server/tenants/compile/reading/read-json-file';
import { isTenantFile, sortFiles } from '@/server/tenants/compile/reading/sort-files';
import { Unreadable } from '@/server/tenants/compile/reading/unreadable';
import { readFolder, readWithinLimit } from '@/server/tenants/sources/folder';
import { isSiteFile } from '@/shared/site/site-files';
import { Findings, formatProblem, isError } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { CommandError } from '../command-error';

/** As in any layer, tenant.json is where files are dropped. */
function onlyDropsSiteFiles(content: Buffer, findings: Findings): boolean {
  const value = readJsonFile('tenant.json', content, findings);
  if (!isPlainObject(value) || Object.keys(value).join() !== UNSET_KEY) return false;
  return [value[UNSET_KEY]].flat().every((name) => isSiteFile(String(name).replace(/\/$/, '/any')));
}

/**
 * The site files in a folder. It may be a copy of the site's whole folder, but any other file that it changes is refused,
 * since leaving that out would drop someone's edit.
 */
export function readDraftFolder(path: string, siteFolder: string): Layer {
  const { layer } = readFolder(resolve(path), DEFINITIONS);
  if (layer instanceof Unreadable)
    throw new CommandError(`The folder ${path} cannot be read: ${layer.message}`);
  const findings = new Findings(path);
  sortFiles(layer, DEFINITIONS, findings);

  const files = new Map<string, Buffer>();
  for (const [file, content] of layer.files) {
    if (!isTenantFile(file, DEFINITIONS)) continue;
    const own = isSiteFile(file) ? undefined : readWithinLimit(join(siteFolder, file));
    if (content instanceof Unreadable) reportUnreadable(findings, file, content);
    else if (!own || (file === 'tenant.json' && onlyDropsSiteFiles(content, findings)))
      files.set(file, content);
    else if (own instanceof Unreadable || !own.equals(content))
      findings.error(
        file,
        1,
        'This is not a site file, so a draft cannot change it. Edit it in the folder of the brand.',
      );
  }
  const lines = findings.problems.map(formatProblem);
  if (findings.problems.some(isError)) throw new CommandError(['No draft was made.', ...lines].join('\n'));
  if (files.size === 0) throw new CommandError([`${path} has no site files.`, ...lines].join('\n'));
  for (const line of lines) console.error(line);
  return { name: path, files };
}
