import { isPageFile, MAX_PAGE_PATH_LENGTH, PAGE_PATH, pathOfPageFile } from '@/shared/pages/page-files';
import { normalPath } from '@/shared/pages/page-path';
import { isServerPath } from '@/shared/pages/server-paths';
import type { SiteFiles } from '@/shared/site/site-files';

const NOT_IN_A_NAME = /[^\p{L}\p{M}\p{N}_]+/gu;

/** "Club & Bônus" is "club-bonus". Only Latin letters lose their accents: other scripts need their marks. */
function nameOf(words: string): string {
  return words
    .normalize('NFD')
    .replace(/(\p{Script=Latin})\p{M}+/gu, '$1')
    .normalize()
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/đ/g, 'd')
    .replace(/ß/g, 'ss')
    .replace(NOT_IN_A_NAME, '-')
    .replace(/^-|-$/g, '');
}

const pageFiles = new WeakMap<SiteFiles, ReadonlyMap<string, string>>();

/** The file of each of the brand's own pages, by its address. */
export function pageFilesOf(files: SiteFiles): ReadonlyMap<string, string> {
  const known =
    pageFiles.get(files) ??
    new Map(
      Object.keys(files)
        .filter(isPageFile)
        .map((file) => [pathOfPageFile(file), file]),
    );
  pageFiles.set(files, known);
  return known;
}

export function fileOfAddress(address: string): string {
  // A file named index stands for its folder.
  return `pages${address}${address.endsWith('/index') ? '/index' : ''}.json`;
}

/** What was typed as an address, with its first slash and in its one spelling. */
export function typedAddress(text: string): string {
  const path = `/${text.trim().replace(/^\/+/, '').replace(/\/+$/, '').replace(/\s+/g, '-')}`;
  return /[?#]/.test(path) ? path : normalPath(path);
}

export interface TakenAddresses {
  own: ReadonlyMap<string, unknown>;
  isBuiltIn: (address: string) => boolean;
}

/** Why a page cannot have this address, if it cannot. */
export function addressProblem(address: string, { own, isBuiltIn }: TakenAddresses): string | undefined {
  if (address === '/') return 'Give the page an address, such as “summer-offer”.';
  if (!PAGE_PATH.test(address)) return 'Use only letters, digits and “-”, with “/” between the parts.';
  if (address.length > MAX_PAGE_PATH_LENGTH) return `An address can have ${MAX_PAGE_PATH_LENGTH} characters.`;
  if (isBuiltIn(address) || isServerPath(address)) return 'The site uses this address for a built-in page.';
  return own.has(address) ? 'Another page has this address.' : undefined;
}

/** A free address for a page with this title, or "/" if the title has no letters or digits. */
export function addressFor(title: string, taken: TakenAddresses): string {
  const name = nameOf([...nameOf(title)].slice(0, 45).join(''));
  if (!name) return '/';
  let address = `/${name}`;
  for (let count = 2; taken.own.has(address) || taken.isBuiltIn(address) || isServerPath(address); count++)
    address = `/${name}-${count}`;
  return address;
}

/** What was typed or pasted as the old address of a redirect, without its domain, query and anchor. */
export function oldAddress(text: string): string {
  return normalPath(`/${text.trim().replace(/^(https?:\/\/[^/?#]*)?\/*/i, '')}`);
}

/** Why this address cannot be redirected, if it cannot. */
export function oldAddressProblem(address: string, { own, isBuiltIn }: TakenAddresses): string | undefined {
  if (address === '/') return 'Type the address that visitors still use, such as /summer-2026.';
  if (/[\s*]/.test(address)) return 'Type one address, without spaces or “*”.';
  if (isBuiltIn(address) || isServerPath(address)) return 'A built-in page cannot be redirected.';
  return own.has(address) ? 'A page has this address. Change its address or delete it first.' : undefined;
}
