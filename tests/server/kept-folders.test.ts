import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { readBrandFolder } from '@/server/tenants/sources/kept-folders';
import { writeFiles, writeTenant } from '@tests/support/folders';
import { loadTenant, tenantsFolder } from '@tests/support/load';

const page = (title, html, more = {}) => ({ title, blocks: [{ type: 'richText', html, ...more }] });

const LONG_PAGES = Object.fromEntries(
  Array.from({ length: 40 }, (_, index) => [
    `pages/long-${index}.json`,
    page('Long', `<p>${`Part ${index}. `.repeat(1600)}<a href="/vip#perks">VIP</a></p>`),
  ]),
);

test('only a large folder, or one that is open in the Studio, stays in memory', () => {
  const isKept = (files, options) => {
    const folder = writeTenant(tenantsFolder(), 'demo', files);
    return readBrandFolder(folder, DEFINITIONS, options).layer === readBrandFolder(folder, DEFINITIONS).layer;
  };
  expect([isKept({}), isKept({}, { isOpen: true }), isKept(LONG_PAGES)]).toEqual([false, true, true]);
});

test('after each edit, a folder in memory gives what a copy that is read afresh gives', async () => {
  const folder = writeTenant(tenantsFolder(), 'demo', LONG_PAGES);
  const outcomeOf = async (path) => {
    const { tenant, problems } = await loadTenant(path);
    return { revision: tenant?.revision, locations: tenant?.sourceLocations, problems };
  };
  const problemCounts = [];
  for (const edit of [
    {},
    { 'pages/vip.json': page('VIP', 'Perks', { id: 'perks' }) },
    { 'pages/vip.json': `\n\n${JSON.stringify(page('VIP', 'Perks', { id: 'gifts' }))}` },
    { 'pages/vip.json': page('VIP', '<img src="a.svg" alt="A">', { id: 'perks' }) },
    { 'assets/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"/>' },
    { 'assets/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"/>' },
  ]) {
    writeFiles(folder, edit);
    const copy = join(tenantsFolder(), 'demo');
    cpSync(folder, copy, { recursive: true });
    const outcome = await outcomeOf(folder);
    expect(outcome).toEqual(await outcomeOf(copy));
    problemCounts.push(outcome.problems.length);
  }
  expect(problemCounts).toEqual([40, 0, 40, 41, 0, 0]);
});
