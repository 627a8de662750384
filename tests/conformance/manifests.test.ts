import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ASSEMBLY } from '@/client/app/features';
import { SITE_PARTS } from '@/client/app/site-parts';
import { flagImage } from '@/client/features/language/flag-images';
import { DEFINITIONS } from '@/server/app/definitions';
import { chunkNameOf } from '@/server/platform/pages/client-build';
import { ENDPOINTS } from '@/shared/app/definitions';
import { ACTION_GATES } from '@/shared/features/protection/barriers';
import { keyOf } from '@/shared/support/site-part';
import { KNOWN_LANGUAGES, knownLanguage } from '@/shared/wording/languages';

test('a feature draws every block that layout.json accepts', () => {
  expect(Object.keys(ASSEMBLY.blocks).sort()).toEqual(Object.keys(DEFINITIONS.blocks).sort());
});

test('no two routes claim one path', () => {
  const paths = ASSEMBLY.routes.flatMap(({ path, aliases = [] }) =>
    [path, ...aliases].map((name) => name.toLowerCase()),
  );
  expect(paths).toEqual([...new Set(paths)]);
});

test('no two explained parts share an id', () => {
  const ids = SITE_PARTS.map(({ kind, id }) => `${kind} ${id}`);
  expect(ids).toEqual([...new Set(ids)]);
});

test('each lazy part has a name of its own and lives in the file of that name', () => {
  const parts = readdirSync('src/client', { recursive: true })
    .filter((file) => /(?<!test|stories)\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(`src/client/${file}`, 'utf8').matchAll(
        /lazyPart\(\s*'(\w+)',\s*\(\) => import\('.*?([\w-]+)'\)/g,
      ),
    ]);
  expect(parts.length).toBeGreaterThan(Object.keys(ASSEMBLY.blocks).length);
  expect(parts.map(([, name]) => chunkNameOf(name))).toEqual([...new Set(parts.map(([, , file]) => file))]);
});

test('each lazy part lists the slots that it renders, so that their scripts load alongside its own', () => {
  const resolve = (from, path) =>
    ['.tsx', '.ts'].map((end) => join(dirname(from), path) + end).find(existsSync);
  function slotsIn(file) {
    const source = readFileSync(file, 'utf8');
    const imported = [...source.matchAll(/^import (?!type)[^']*'(\.[^']*)'/gm)].flatMap(
      ([, path]) => resolve(file, path) ?? [],
    );
    return [
      ...[...source.matchAll(/<(?:Slot|Guard)\s+name="(\w+)"/g)].map(([, name]) => name),
      ...imported.flatMap(slotsIn),
    ];
  }
  const parts = readdirSync('src/client/features')
    .map((name) => `src/client/features/${name}/feature.ts`)
    .filter(existsSync)
    .flatMap((file) =>
      [
        ...readFileSync(file, 'utf8').matchAll(/lazyPart\(\s*'(\w+)',\s*\(\) => import\('(.*?)'\)([^)]*)/g),
      ].map(([, name, path, listed]) => ({
        name,
        listed: listed.match(/\w+/g) ?? [],
        rendered: slotsIn(resolve(file, path)),
      })),
    );
  expect(parts.find(({ name }) => name === 'DepositPage').rendered).toEqual(['unlessBarred']);
  for (const { name, listed, rendered } of parts) expect(new Set(listed), name).toEqual(new Set(rendered));
});

test('every known language has its flag', () => {
  expect(KNOWN_LANGUAGES.filter((tag) => !flagImage(knownLanguage(tag).flag))).toEqual([]);
});

test("a barrier's gate is on each call that the ledger guards with it, and on no route or endpoint itself", () => {
  const barriersOf = (key) =>
    SITE_PARTS.find((part) => keyOf(part) === key).gates.flatMap(({ unless = [] }) => unless);
  for (const [name, { protection = [], staff, gate }] of Object.entries(ENDPOINTS)) {
    expect(gate?.unless, name).toBeUndefined();
    // A transfer's barriers are those of whoever receives it, and a call with two checks does two things.
    const [check] = staff || protection.length > 1 ? [] : protection;
    const act = check === 'stake' ? 'launch' : check;
    if (act in ACTION_GATES && act !== 'transfer')
      expect(barriersOf(`call ${name}`), name).toEqual(expect.arrayContaining(ACTION_GATES[act].unless));
  }
  expect(ASSEMBLY.routes.filter(({ gate }) => gate?.unless)).toEqual([]);
  const needing = SITE_PARTS.flatMap(({ neededBy = [] }) => neededBy);
  expect(SITE_PARTS.map(keyOf)).toEqual(expect.arrayContaining(needing));
  expect(needing).toContain('page /member/deposit');
});
