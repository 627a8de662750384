import { join } from 'node:path';

const folder = (name) => join(import.meta.dirname, '..', name);

/** The `paths` of tsconfig.json, for Vite. Its own reading of that file would leave out the tests. */
export const alias = {
  '@': folder('src'),
  '@stories': folder('storybook'),
  '@tests': folder('tests'),
  '@themes': folder('themes'),
};
