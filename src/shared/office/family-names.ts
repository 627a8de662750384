import { matchKey } from '../forms/typed-text';

/** "_north-sports" is "North sports". */
export function familyTitle(family: string): string {
  const words = family.replace(/[_-]+/g, ' ').trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What follows the username of a family's staff wherever they are named, as in "robin@_group". */
export function familySuffix(family: string): string {
  return `@${matchKey(family)}`;
}
