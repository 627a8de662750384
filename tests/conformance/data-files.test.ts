import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { BUILT_IN_PROFILES } from '@/server/tenants/compile/jurisdictions';
import { validate } from '@/server/tenants/compile/reading/validate';
import { BASE_THEMES } from '@/shared/theme/resolve-theme';
import { ROLE_COLOURS } from '@/shared/theme/theme-choices';
import { generatedFiles } from '../../scripts/generated-files';
import { SAMPLE_FOLDERS } from '../../scripts/serve-samples.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

test.each(Object.entries(generatedFiles()))('%s is up to date (npm run generate)', (path, text) => {
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('every property of every tenant schema is described', () => {
  const undescribed = (schema, path) => [
    ...Object.entries(schema.properties ?? {}).flatMap(([key, property]) => [
      ...(property.description ? [] : [`${path}.${key}`]),
      ...undescribed(property, `${path}.${key}`),
    ]),
    ...[schema.items, ...(schema.oneOf ?? []), ...Object.values(schema.definitions ?? {})].flatMap((part) =>
      part ? undescribed(part, path) : [],
    ),
  ];
  const schemas = { ...DEFINITIONS.files, page: DEFINITIONS.page };
  expect(Object.entries(schemas).flatMap(([file, schema]) => undescribed(schema, file))).toEqual([]);
});

const sampleFiles = SAMPLE_FOLDERS.flatMap((id) =>
  readdirSync(`tenants/${id}`, { recursive: true }).flatMap((file) =>
    file.endsWith('.json') ? join('tenants', id, file) : [],
  ),
);

test.each(sampleFiles)('an editor finds nothing wrong with %s', (path) => {
  const file = readJson(path);
  const check = new Ajv({ strict: false }).compile(readJson(resolve(dirname(path), file.$schema)));
  expect(check(file) || check.errors).toBe(true);
});

// prettier-ignore
test.each([
  ['tenant', { currency: 'EUR' }, true],
  ['tenant', { extends: '_group', name: 'A', domains: ['a.example'], $unset: ['assets/a.jpg'], tagline: { $unset: ['de'] } }, true],
  ['operations', { sms: { from: '+15550100' } }, true],
  ['operations', { sms: 'sandbox' }, true],
  ['help', { $unset: ['a'], items: [{ id: 'b', title: 'B' }, { $unset: 'c' }] }, true],
  ['whitelabel', [{ modId: 'REG3', childrenNodes: [{ $unset: ['DIRECTREG3'] }] }], true],
  ['page', { title: 'Ours' }, true],
  ['tenant', { name: 'A', domains: ['a.example'] }, false],
  ['operations', { sms: { frm: '+15550100' } }, false],
  ['help', [{ title: 'B' }], false],
  ['page', { blocks: [{ type: 'richText' }] }, false],
])('an editor knows whether a %s file can be %j in a family: %s', (name, file, isValid) => {
  expect(new Ajv({ strict: false }).validate(readJson(`schemas/${name}.schema.json`), file)).toBe(isValid);
});

test('base themes are complete and valid, and each can be extended', () => {
  const schema = DEFINITIONS.files['theme.json'];
  expect(readdirSync('themes')).toEqual(schema.properties.extends.enum.map((name) => `${name}.json`).sort());
  for (const theme of Object.values(BASE_THEMES)) {
    expect(validate(schema, theme)).toEqual([]);
    const optional = ['extends', 'tileRatio', ...Object.keys(ROLE_COLOURS)];
    expect(
      Object.keys(schema.properties).filter((key) => !(key in theme) && !optional.includes(key)),
    ).toEqual([]);
    expect(theme).toMatchObject({ brand: expect.any(String), accent: expect.any(String) });
  }
});

test('the built-in jurisdictions keep to the format that custom ones use', () => {
  expect([...BUILT_IN_PROFILES.keys()]).toEqual(['BR', 'GB', 'MT']);
  for (const profile of BUILT_IN_PROFILES.values())
    expect(validate(DEFINITIONS.files['jurisdiction.json'], profile)).toEqual([]);
});
