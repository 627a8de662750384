export const LANDING_PATHS = { landing: '/', lottoLanding: '/lotto' };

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

/** Where `link` leads once it is redirected `to`. Its query is kept, after any that the target has. */
export function redirected(link: string, to: string): string {
  const partsOf = (address: string): (string | undefined)[] =>
    /^([^?#]*)\??([^#]*)(.*)$/.exec(address)?.slice(1) ?? [];
  const [[, query, hash], [target, ownQuery, ownHash]] = [partsOf(link), partsOf(to)];
  const queries = [ownQuery, query].filter(Boolean).join('&');
  return `${target}${queries && `?${queries}`}${ownHash || hash}`;
}
