// Apart from page-path.ts, which is in every player's first script with whatever the Studio uses of it.

/** What one of a brand's own pages can have as its path. */
export const PAGE_PATH = /^(\/[\p{L}\p{M}\p{N}_-]+)+$/u;
export const MAX_PAGE_PATH_LENGTH = 100;

export type PageFileName = `pages/${string}.json`;

export function isPageFile(file: string): file is PageFileName {
  return /^pages\/.+\.json$/i.test(file);
}

/** pages/guides/poker.json is /guides/poker, and pages/guides/index.json is /guides. */
export function pathOfPageFile(file: string): string {
  return (
    file
      .normalize()
      .toLowerCase()
      .replace(/^pages|(\/index)?\.json$/g, '') || '/'
  );
}
