import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from '@playwright/test';
import { mapOf } from '../../scripts/browser-floor/bundle.js';

const SERVER_ONLY =
  /node_modules\/(@sinclair\/typebox|ajv|temporal-polyfill)\/|src\/shared\/(app|definitions)\/|\/definition\.ts$/;

test("no browser script, the back office's included, holds a definition or a schema library", () => {
  const sources = readdirSync('dist/client/maps').flatMap(
    (file) => JSON.parse(readFileSync(`dist/client/maps/${file}`, 'utf8')).sources,
  );
  expect(sources).toContainEqual(expect.stringContaining('support-code-page.tsx'));
  expect(sources.filter((source) => SERVER_ONLY.test(source))).toEqual([]);
});

const FOR_STAFF =
  /\/features\/studio\/|\/shared\/site\/|\/app\/preview\/|node_modules\/(@dnd-kit|@tiptap|prosemirror-[\w-]+|fast-equals)\//;

/** Every script that a player's browser can come to load, however lazily. */
function playerScripts() {
  const manifest = JSON.parse(readFileSync('dist/client/.vite/client-manifest.json', 'utf8'));
  return Object.keys(manifest)
    .map((key) => basename(manifest[key].file))
    .filter((file) => file.endsWith('.js'));
}

test("a player's scripts hold nothing of the Studio, and no back-office call", () => {
  const scripts = playerScripts();
  const sources = scripts.flatMap((script) => mapOf('dist/client', script).sources);
  expect(sources).toContainEqual(expect.stringContaining('deposit-page.tsx'));
  expect(sources.filter((source) => FOR_STAFF.test(source))).toEqual([]);
  expect(
    scripts.filter((script) => readFileSync(`dist/client/assets/${script}`, 'utf8').includes('/wps/office/')),
  ).toEqual([]);
});
