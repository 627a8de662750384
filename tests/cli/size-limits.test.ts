import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { validate } from '@/server/tenants/compile/reading/validate';
import { identity } from '../support/folders';
import { problemsOf } from '../support/load';

function limitsIn(schema, path = []) {
  const key = path.join('.');
  return [
    ...(schema.maxItems ? [{ key, schema, most: schema.maxItems, unit: 'items' }] : []),
    ...(schema.maxLength ? [{ key, schema, most: schema.maxLength, unit: 'characters' }] : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, part]) => limitsIn(part, [...path, name])),
    // Blocks are listed apart, each by its type.
    ...[schema.items ?? [], schema.oneOf ?? [], Object.values({ ...schema.definitions, block: [] }).flat()]
      .flat()
      .flatMap((part) => limitsIn(part, path)),
  ];
}

const LIMITS = Object.entries({
  ...DEFINITIONS.files,
  'pages/*.json': DEFINITIONS.page,
  ...DEFINITIONS.blocks,
  'catalogue.csv': { items: DEFINITIONS.tables.catalogue.row },
}).flatMap(([file, schema]) =>
  // Every registration field has the same keys.
  limitsIn(schema).map(({ key, ...limit }) => ({
    ...limit,
    file,
    key: file === 'register.json' ? key.replace(/^\w+\.(?=acceptedPattern)/, '') : key,
  })),
);

test('docs/limits.md lists every size limit of the schemas, and no other', () => {
  const [, section] = readFileSync('docs/limits.md', 'utf8').split('## Lists and texts');
  const documented = Array.from(section.matchAll(/^\| `(.*?)` +\| (?:`(.*?)`)? +\| (.*?) +\|$/gm), (row) =>
    row.slice(1).join(' '),
  );
  const enforced = new Set(LIMITS.map(({ file, key, most, unit }) => `${file} ${key} ${most} ${unit}`));
  expect(documented.sort()).toEqual([...enforced].sort());
});

test('each limit lets its last item or character through, and names itself at the next', () => {
  for (const { schema, most, unit } of LIMITS) {
    const complaints = (size) =>
      validate({ ...schema, items: {} }, unit === 'items' ? Array(size).fill({}) : '🎲'.repeat(size))
        .filter(({ path }) => path.length === 0)
        .map(({ message }) => message);
    expect(complaints(most)).toEqual([]);
    expect(complaints(most + 1)).toEqual([
      expect.stringContaining(`it has ${most + 1} ${unit}, and the limit is ${most}.`),
    ]);
  }
});

test.each([
  ['banners', 50, () => ({})],
  ['promotions', 200, (index) => ({ id: `n${index}`, body: 'Terms apply. '.repeat(100) })],
])('too many %s are one plain error', async (name, most, more) => {
  const items = Array.from({ length: most + 2 }, (_, index) => ({ title: 'Hello', ...more(index) }));
  expect(await problemsOf({ [`content/${name}.json`]: items })).toEqual([
    `error content/${name}.json:1 The file: it has ${most + 2} items, and the limit is ${most}. Remove 2.`,
  ]);
});

test.each([17, 26])('a number out of range, such as %i, is told the range', async (minimumAge) => {
  expect(await problemsOf({ 'tenant.json': identity('demo', { minimumAge }) })).toEqual([
    expect.stringContaining(`minimumAge: ${minimumAge} is not accepted. Write a number from 18 to 25.`),
  ]);
});
