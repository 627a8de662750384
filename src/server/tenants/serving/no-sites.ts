import type { Sites } from './registry';

/** For whatever follows no directory, such as a command, or a server that reproduces a support code. */
export const NO_SITES: Sites = {
  directory: '',
  sandbox: false,
  familiesOf: () => [],
  brandsBelow: () => [],
  missingFilesOf: () => [],
  versionOf: () => undefined,
  followPublished: () => Promise.resolve(),
};
