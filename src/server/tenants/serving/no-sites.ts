import type { Sites } from './registry';

/** For a server whose brands come from no directory, such as one that reproduces a support code. */
export const NO_SITES: Sites = {
  directory: '',
  sandbox: false,
  familiesOf: () => [],
  brandsBelow: () => [],
  versionOf: () => undefined,
  followPublished: () => Promise.resolve(),
};
