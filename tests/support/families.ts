import { join } from 'node:path';
import { writeFiles } from './folders';
import { tenantsFolder } from './load';

/** What `identity` has that a family can hand down. */
export const SHARED_IDENTITY = {
  formatVersion: 1,
  currency: 'EUR',
  timeZone: 'Europe/Malta',
  languages: ['en', 'pt-BR'],
};

/** The tenant.json of a brand of the family "_group". */
export function member(id, more = {}) {
  return { extends: '_group', name: `Brand ${id}`, domains: [`${id}.example`], ...more };
}

/** A family with all of tenant.json that can be inherited. */
export const family = (files = {}, identity = {}) => ({
  'tenant.json': { ...SHARED_IDENTITY, ...identity },
  ...files,
});
export const brand = (id, files = {}, identity = {}) => ({ 'tenant.json': member(id, identity), ...files });

export function writeFolders(folders, directory = tenantsFolder()) {
  for (const [name, files] of Object.entries(folders)) writeFiles(join(directory, name), files);
  return directory;
}
