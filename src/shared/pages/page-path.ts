export const LANDING_PATHS = { landing: '/', lottoLanding: '/lotto' };

/** What one of a brand's own pages can have as its path. */
export const PAGE_PATH = /^(\/[\p{L}\p{M}\p{N}_-]+)+$/u;
export const MAX_PAGE_PATH_LENGTH = 100;

/** A link's path in its one spelling. Case, escapes, a final slash, the query and the hash make no difference. */
export function normalPath(link: string): string {
  const path = link.replace(/\/?([?#].*)?$/, '') || '/';
  try {
    return decodeURI(path).normalize().toLowerCase();
  } catch {
    // A broken escape names no page.
    return path;
  }
}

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

/** Where `link` leads once it is redirected `to`. Its query is kept, after any that the target has. */
export function redirected(link: string, to: string): string {
  const partsOf = (address: string): (string | undefined)[] =>
    /^([^?#]*)\??([^#]*)(.*)$/.exec(address)?.slice(1) ?? [];
  const [[, query, hash], [target, ownQuery, ownHash]] = [partsOf(link), partsOf(to)];
  const queries = [ownQuery, query].filter(Boolean).join('&');
  return `${target}${queries && `?${queries}`}${ownHash || hash}`;
}
