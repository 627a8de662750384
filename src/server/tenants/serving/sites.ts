import type { FolderVersion } from '../sources/folder-version';
import type { Tenant } from '../tenant';

/** What a call may ask the registry about the brands and families beyond its own. */
export interface Sites {
  readonly directory: string;
  readonly sandbox: boolean;
  /** Nearest first. */
  familiesOf: (id: string) => string[];
  /** Those that are served, at any remove. */
  brandsBelow: (family: string) => Tenant[];
  missingFilesOf: (id: string) => readonly string[];
  versionOf: (id: string) => FolderVersion | undefined;
  followPublished: () => Promise<void>;
}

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
