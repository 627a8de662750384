import type { Definitions } from '@/shared/definitions/assemble';
import type { TenantConfig } from '@/shared/definitions/config';
import type { FileValue } from '@/shared/definitions/file-values';
import { withoutOwnDomain } from '@/shared/pages/links';
import { MAX_PAGE_PATH_LENGTH, PAGE_PATH } from '@/shared/pages/page-files';
import { MAX_BLOCKS_PER_PAGE } from '@/shared/pages/page-limits';
import { normalPath } from '@/shared/pages/page-path';
import { isServerPath } from '@/shared/pages/server-paths';
import { includesLanguage } from '@/shared/pages/when';
import { blocksIn, ownPagesOf } from '@/shared/pages/written-blocks';
import { suggest } from '@/shared/suggest';
import { checkSchedule } from '@/shared/tenant/content-rules';
import { type Findings, quote } from '@/shared/tenant/findings';
import type { Audience } from '@/shared/tenant/gate';
import { When } from '@/shared/tenant/schemas/when';

function isBuiltIn(path: string, { findRoute }: Definitions): boolean {
  return findRoute(path) !== undefined || isServerPath(path);
}

export function checkPagePaths({ files }: TenantConfig, findings: Findings, definitions: Definitions): void {
  for (const { path, file } of ownPagesOf(files).values()) {
    const refuse = (why: string): void => findings.error(file, 1, why);
    if (path === '/')
      refuse('/ is a built-in path: the landing page. Its blocks are "landing" in layout.json.');
    else if (isBuiltIn(path, definitions))
      refuse(
        `${path} is a built-in path, so this page would clash with it. Rename the file. ` +
          'A built-in page takes its title and description from "builtInPages" in layout.json.',
      );
    else if (!PAGE_PATH.test(path))
      refuse(
        `The file's name is the page's path, and ${quote(path)} cannot be one. Use letters, digits and "-".`,
      );
    else if (path.length > MAX_PAGE_PATH_LENGTH)
      refuse(`Its path has ${path.length} characters, and the limit is ${MAX_PAGE_PATH_LENGTH}.`);
  }
}

export function checkBlocks({ files }: TenantConfig, findings: Findings): void {
  const [counts, ids] = [new Map<string, number>(), new Set<string>()];
  for (const { block, parents, page, file, path } of blocksIn(files)) {
    const isShutOut = (audience: Audience): boolean =>
      [ownPagesOf(files).get(page), ...parents].some(
        (each) => each?.when?.audience?.includes(audience) === false,
      );
    if (block.when?.audience?.every(isShutOut))
      findings.warn(
        file,
        [...path, 'when'],
        'when.audience: none of them can see what it is in, so this is never shown.',
      );
    const count = (counts.get(page) ?? 0) + 1;
    counts.set(page, count);
    if (count === MAX_BLOCKS_PER_PAGE + 1)
      findings.error(file, path, `A page can have ${MAX_BLOCKS_PER_PAGE} blocks, with those in columns.`);
    if (block.id && ids.has(`${page}#${block.id}`))
      findings.error(file, [...path, 'id'], `The id "${block.id}" is used twice on this page. Rename one.`);
    if (block.id) ids.add(`${page}#${block.id}`);
    if (block.type === 'columns' && block.widths && block.widths.length !== block.columns.length)
      findings.error(
        file,
        [...path, 'widths'],
        `widths: give one for each of the ${block.columns.length} columns.`,
      );
  }
}

/** A `when` that can never hold would hide its page, block or menu entry without a word. */
export function checkConditions(
  config: TenantConfig,
  findings: Findings,
  values: readonly FileValue[],
): void {
  const { flags, languages } = config;
  for (const { file, path, schema, value } of values) {
    if (schema.properties !== When.properties) continue;
    const when = value as When;
    checkSchedule(config, findings, file, when, path);
    when.flags?.forEach((id, index) => {
      const message = `when.flags: there is no flag ${id}, so this is never shown.`;
      if (!(id in flags))
        findings.warn(file, [...path, 'flags', index], message + suggest(id, Object.keys(flags)));
    });
    if (
      languages.length > 0 &&
      when.languages?.every((tag) => !languages.some((each) => includesLanguage(tag, each)))
    )
      findings.warn(
        file,
        [...path, 'languages'],
        `when.languages: the brand does not offer ${when.languages.join(' or ')}, so this is never shown.`,
      );
  }
}

export function checkRedirects(
  { files, identity }: TenantConfig,
  findings: Findings,
  definitions: Definitions,
): void {
  const redirects = files['layout.json']?.redirects ?? [];
  const steps = new Map<string, { next: string; index: number }>();
  redirects.forEach(({ from, to }, index) => {
    const path = normalPath(from);
    const refuse = (why: string): void =>
      findings.error('layout.json', ['redirects', index, 'from'], `redirects: ${from} ${why}`);
    const page = ownPagesOf(files).get(path);
    if (isBuiltIn(path, definitions)) refuse('is a built-in path, and cannot be redirected.');
    else if (page) refuse(`is also the page ${page.file}. Remove the page or the redirect.`);
    else if (to.startsWith('#')) refuse('leads only to an anchor. Write the path before it.');
    else if (steps.has(path)) refuse('is redirected twice. Keep one.');
    else steps.set(path, { next: normalPath(withoutOwnDomain(to, identity.domains)), index });
  });

  const followed = new Set<string>();
  for (const start of steps.keys()) {
    const chain: string[] = [];
    let path = start;
    for (let step = steps.get(path); step && !followed.has(path); step = steps.get(path)) {
      followed.add(path);
      chain.push(path);
      path = step.next;
    }
    if (!chain.includes(path)) continue;
    const loop = [...chain.slice(chain.indexOf(path)).slice(0, 10), path].join(' → ');
    findings.error(
      'layout.json',
      ['redirects', steps.get(path)?.index ?? 0],
      `redirects: these form a loop: ${loop}.`,
    );
  }
}
