import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { helpOf } from '@/shared/site/help-text';
import { labelOf, optionLabel } from '@/shared/site/labels';
import { FLAGS_FILE, isSiteFile } from '@/shared/site/site-files';
import { slotOf } from '@/shared/site/slot';
import { variantNames } from '@/shared/tenant/schemas/schema-node';
import { fieldsOf } from './field-order';
import { fieldTypeOf, isFixed } from './field-types';

const { files, page } = DEFINITIONS;
const ROOTS = Object.entries({ ...files, 'pages/any.json': page }).filter(
  ([file]) => isSiteFile(file) && file !== FLAGS_FILE,
);

/** Every value that a file can have, once for each schema. */
function* valuesOf(slot, place, label, seen = new Set()) {
  const { root, schema } = slot;
  if (seen.has(schema) || isFixed(schema)) return;
  seen.add(schema);
  yield { slot, place, label };
  if (schema.items) yield* valuesOf(slotOf(root, schema.items), `${place}[]`, undefined, seen);
  for (const shape of schema.oneOf ?? [schema])
    for (const [key, property] of Object.entries(shape.properties ?? {})) {
      const inner = slotOf(root, property);
      yield* valuesOf(inner, `${place}.${key}`, labelOf(key, inner.schema), seen);
    }
}

const VALUES = ROOTS.flatMap(([file, root]) => [...valuesOf(slotOf(root), file)]);

test('every value of every site file has a field', () => {
  expect(VALUES.length).toBeGreaterThan(300);
  expect(VALUES.filter(({ slot }) => !fieldTypeOf(slot)).map(({ place }) => place)).toEqual([]);
});

test('a kind of value that no field edits is noticed', () => {
  for (const schema of [
    { type: 'string', 'x-kind': 'ipRange' },
    { type: 'object', additionalProperties: true },
    {},
  ])
    expect(fieldTypeOf(slotOf(schema))).toBeUndefined();
});

test('every key of an object is in its form, or in the grid of its table', () => {
  const missing = VALUES.flatMap(({ slot, place }) =>
    (slot.schema.oneOf ?? [slot.schema]).flatMap((shape) => {
      const drawn = fieldsOf({ ...slot, schema: shape }, {}).flatMap(({ key, slot: { schema } }) => [
        key,
        schema['x-form']?.headings,
      ]);
      return Object.entries(shape.properties ?? {})
        .filter(([key, schema]) => !isFixed(schema) && !drawn.includes(key))
        .map(([key]) => `${place}.${key}`);
    }),
  );
  expect(missing).toEqual([]);
});

test('hints name keys and files that exist', () => {
  const wrong = VALUES.flatMap(({ slot: { schema }, place }) => [
    ...(schema.oneOf ?? [schema]).flatMap(({ properties = {} }) =>
      Object.values(properties)
        .flatMap((each) => [each['x-form']?.needs, each['x-form']?.headings])
        .filter((key) => key && !(key in properties))
        .map((key) => `${place}: ${key}`),
    ),
    ...Object.keys(schema['x-labels'] ?? {})
      .filter((name) => !(schema.enum ?? variantNames(schema)).includes(name))
      .map((name) => `${place}: ${name}`),
    ...[schema['x-form']?.choices].filter((file) => file?.includes('/') && !(file in files)),
  ]);
  expect(wrong).toEqual([]);
});

const FOR_FILES = /\.json|assets\/|docs\/|`|[[\]{}]|\b[a-z]+[A-Z]|_|language tag|\bCSS\b|\bid\b|""/;

test('labels, help and options speak of no file, key or notation', () => {
  const wrong = VALUES.filter(({ label }) => label).flatMap(({ slot: { schema }, place, label }) => {
    const [names, help = ''] = [schema.enum ?? variantNames(schema), helpOf(schema, label)];
    const quoted = [...help.matchAll(/"([^"]*)"/g)].filter(
      ([, name]) => /^[a-z]+$/.test(name) || names.includes(name),
    );
    const words = [label, help, ...names.map((name) => optionLabel(name, schema))];
    return [
      ...words.filter((text) => FOR_FILES.test(text) || /^[A-Z]$/.test(text)),
      ...quoted.map(([text]) => text),
    ].map((text) => `${place}: ${text}`);
  });
  expect(wrong).toEqual([]);
});

test('the opening texts come first, a picture is described once there is one, and the rare keys fold away', () => {
  const block = slotOf(page, page.definitions.block);
  const keysOf = (value, place) =>
    fieldsOf(block, value)
      .filter((field) => field.place === place && !field.isWaiting)
      .map(({ key }) => key);
  expect(keysOf({ type: 'faq' }, 'common').slice(0, 3)).toEqual(['title', 'text', 'items']);
  expect(keysOf({ type: 'hero' }, 'common')).not.toContain('alt');
  expect(keysOf({ type: 'hero', image: 'a.jpg' }, 'common')).toContain('alt');
  expect(keysOf({ type: 'hero', alt: 'Left over' }, 'common')).toContain('alt');
  expect(keysOf({ type: 'hero' }, 'rare')).toEqual(['phoneImage', 'id']);
  expect(keysOf({ type: 'hero' }, 'group')).toEqual(['when', 'style']);
});
