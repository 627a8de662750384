import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const SERVER_ONLY =
  /node_modules\/(@sinclair\/typebox|ajv|temporal-polyfill)\/|src\/shared\/(app|definitions)\/|\/definition\.ts$/;

test("no browser script, the back office's included, holds a definition or a schema library", () => {
  const sources = readdirSync('dist/client/maps').flatMap(
    (file) => JSON.parse(readFileSync(`dist/client/maps/${file}`, 'utf8')).sources,
  );
  expect(sources).toContainEqual(expect.stringContaining('support-code-page.tsx'));
  expect(sources.filter((source) => SERVER_ONLY.test(source))).toEqual([]);
});
