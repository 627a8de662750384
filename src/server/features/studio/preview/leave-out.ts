import { deepEqual } from 'fast-equals';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { type SiteFiles, withFiles } from '@/shared/site/site-files';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

type Place = Pick<SiteProblem, 'file' | 'path'>;

/** It keeps the broken block's place, so that the canvas can still select that block and those after it. */
const BLOCK_PLACEHOLDER = {
  type: 'richText',
  html: '<p><em>This block will show once it is complete.</em></p>',
};

const BLOCK_LIST = /(^(blocks|landing|lottoLanding)|\.columns\.\d+)$/;

/** `value` without what is at these paths. `was` is what the live site has in its place. */
function without(value: unknown, was: unknown, paths: Place['path'][], trail = ''): unknown {
  const below = (step: string | number): Place['path'][] =>
    paths.filter(([first]) => String(first) === String(step)).map((path) => path.slice(1));
  const has = (step?: string | number): boolean =>
    typeof value === 'object' && value !== null && step !== undefined && Object.hasOwn(value, step);
  if (paths.length === 0) return value;
  // It is wrong itself, or lacks something. If the live value is the same, that is no better.
  if (!paths.every(([first]) => has(first))) return deepEqual(value, was) ? undefined : was;

  if (Array.isArray(value)) {
    const standIn = BLOCK_LIST.test(trail) ? [BLOCK_PLACEHOLDER] : [];
    // Items move, so the live list says nothing about the one at an index.
    return value.flatMap((item, index) => {
      const kept = without(item, undefined, below(index), `${trail}.${index}`);
      return kept === undefined ? standIn : [kept];
    });
  }
  const old = isPlainObject(was) ? was : {};
  const entries = Object.entries(value as object).map(([key, child]): [string, unknown] => [
    key,
    without(child, old[key], below(key), trail ? `${trail}.${key}` : key),
  ]);
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
}

/** A page is still worth showing while its title is being typed. */
function withTitle(file: string, value: unknown): unknown {
  const isUntitled = file.startsWith('pages/') && isPlainObject(value) && !value.title;
  return isUntitled ? { ...value, title: 'Untitled' } : undefined;
}

/** The site without the values that have these errors, or with the live site's in their place. What is left may have others. */
export function leaveOut(files: SiteFiles, live: SiteFiles, errors: readonly Place[]): SiteFiles {
  const mended = [...new Set(errors.map(({ file }) => file))].map((file): [string, unknown] => {
    const paths = errors.filter((error) => error.file === file).map(({ path }) => path);
    return [file, withTitle(file, files[file]) ?? without(files[file], live[file], paths) ?? null];
  });
  return withFiles(files, Object.fromEntries(mended));
}
