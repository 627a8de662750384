import { applyChanges } from '@/shared/site/changes';
import { mergeSites } from '@/shared/site/merge-sites';
import type { SiteFiles, SiteSchemas } from '@/shared/site/site-files';

const MAX_STEPS = 200;
const TYPING_PAUSE_MS = 1500;

/** One of the editor's own edits. The two sites share everything that it left alone. */
export interface UndoStep {
  before: SiteFiles;
  after: SiteFiles;
  label?: string;
  /** Edits that have the same key and follow each other closely are one step. */
  key?: string;
  atMs: number;
}

export function withStep(steps: readonly UndoStep[], step: UndoStep): UndoStep[] {
  const last = steps.at(-1);
  // A colleague's edit in between must not become part of the step.
  const continues =
    step.key !== undefined &&
    last?.key === step.key &&
    last.after === step.before &&
    step.atMs - last.atMs < TYPING_PAUSE_MS;
  return continues
    ? [...steps.slice(0, -1), { ...step, before: last.before }]
    : [...steps.slice(1 - MAX_STEPS), step];
}

/** Takes a step back out of the site as it is now. A value that someone else has changed since stays theirs. */
export function reverted(
  schemas: SiteSchemas,
  { before, after }: UndoStep,
  files: SiteFiles,
): { site: SiteFiles; isWhole: boolean } {
  const { site, clashes } = mergeSites(schemas, after, before, files);
  const theirs = clashes.map(({ file, path, theirs: value }) => ({ file, path, value }));
  return { site: applyChanges(schemas, site, theirs), isWhole: clashes.length === 0 };
}
