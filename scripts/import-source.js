import { runnerImport } from 'vite';
import { alias } from './aliases.js';
import { ROOT } from './prepare.js';

/** Loads a TypeScript module of the project, by its path from the root. */
export async function importSource(path) {
  const { module } = await runnerImport(`/${path}`, { root: ROOT, resolve: { alias } });
  return module;
}
