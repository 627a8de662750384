import { Type } from '@sinclair/typebox';
import { PLAYER_CALLS } from '@/client/app/site-parts';
import { DEFINITIONS } from '@/server/app/definitions';
import { STAMPS_KEY } from '@/server/tenants/compile/reading/read-locales';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_API } from '@/shared/api/office-parts';
import { ENDPOINTS } from '@/shared/app/definitions';
import { schemaFileName } from '@/shared/tenant/schemas/files';
import { isPlainObject, type SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { ENGLISH_KEYS, englishSource } from '@/shared/wording/english';
import { flagReference } from './flag-reference';
import { builtIns } from './generated-built-ins';
import { generatedRoutes } from './generated-routes';
import { partialSchema, UNSET_PROPERTY } from './partial-schema';

const SCHEMA_KEY = { type: 'string', description: 'Lets an editor complete and check this file.' };

/** The loader normalises before it validates. An editor does not, so its schema has to allow the usual spellings. */
function forEditors(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(forEditors);
  if (!isPlainObject(value)) return value;
  const node = Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => key !== 'discriminator')
      .map(([key, child]) => [key, forEditors(child)]),
  );
  const {
    type,
    description,
    'x-shorthand': key,
    properties,
    anyOf,
    oneOf = anyOf,
  } = node as SchemaNode & { anyOf?: SchemaNode[] };
  if (type === 'boolean') return { ...node, type: undefined, enum: [true, false, '1', '0', 1, 0] };
  if (!key) return node;
  const short = properties?.[key] ?? { anyOf: oneOf?.map((branch) => branch.properties?.[key]) };
  return { description, anyOf: [node, short] };
}

function fileSchema(source: SchemaNode): object {
  const { definitions, ...schema } = forEditors(source) as SchemaNode;
  const withSchemaKey = (object: SchemaNode): SchemaNode => ({
    ...object,
    properties: { $schema: SCHEMA_KEY, ...object.properties },
  });
  const wrapped = {
    type: 'object',
    additionalProperties: false,
    properties: { $schema: SCHEMA_KEY, items: schema, ...(definitions?.unset && UNSET_PROPERTY) },
  };
  const alone = definitions?.node ? [withSchemaKey(definitions.node)] : [];
  const body = schema.items
    ? { description: schema.description, anyOf: [schema, wrapped, ...alone] }
    : withSchemaKey(schema);
  return { $schema: 'http://json-schema.org/draft-07/schema#', ...body, definitions };
}

function settingsSchema(file: string, schema: SchemaNode): object {
  const partial = fileSchema(partialSchema(schema));
  if (file !== 'tenant.json') return partial;
  // This one file says whether it is a brand's and inherits nothing.
  const standsAlone = { required: ['name'], not: { required: ['extends'] } };
  return { ...partial, anyOf: [{ required: schema.required }, { not: standsAlone }] };
}

function localeSchema(): object {
  const keys = ENGLISH_KEYS.map((key) => [
    key,
    { type: 'string', description: `In English: ${englishSource(key)}` },
  ]);
  return fileSchema({
    type: 'object',
    description: "Overrides of the platform's wording in one language, flat or nested.",
    properties: Object.fromEntries([
      ...keys,
      [STAMPS_KEY, { type: 'object', description: 'Kept by "marquee locales import".' }],
    ]) as Record<string, SchemaNode>,
  });
}

/** Each generated file's text, by its path. */
export function generatedFiles(): Record<string, string> {
  const calls = Object.entries<Endpoint>(ENDPOINTS).map(
    ([name, { method, path, moduleId, encrypted, gate, multipart, topic }]) =>
      [
        name,
        { method, path, moduleId, encrypted, multipart, topic, needsToken: gate?.audience && true },
      ] as const,
  );
  const isOffices = ([, { path }]: (typeof calls)[number]): boolean => path.startsWith(OFFICE_API);
  const tables = Object.entries(DEFINITIONS.tables).map(
    ([name, { row, description }]) => [`${name}.json`, Type.Array(row, { description })] as const,
  );
  const files = [
    ...Object.entries<SchemaNode>(DEFINITIONS.files).map(
      ([file, schema]) => [`schemas/${schemaFileName(file)}`, settingsSchema(file, schema)] as const,
    ),
    ...tables.map(([file, schema]) => [`schemas/${schemaFileName(file)}`, fileSchema(schema)] as const),
    ['schemas/page.schema.json', fileSchema(partialSchema(DEFINITIONS.page))] as const,
    ['schemas/locale.schema.json', localeSchema()] as const,
    // What the browser needs of the endpoint table, without its schemas. Players get none of the back office's.
    [
      'src/shared/api/calls.generated.json',
      Object.fromEntries(calls.filter((call) => !isOffices(call))),
    ] as const,
    [
      'src/client/app/office/office-calls.generated.json',
      Object.fromEntries(calls.filter(isOffices)),
    ] as const,
    // So that the back office's support page can explain these calls without loading the definitions.
    ['src/client/app/office/player-calls.generated.json', PLAYER_CALLS] as const,
    ['src/shared/site/built-ins.generated.json', builtIns()] as const,
  ];
  return {
    ...generatedRoutes(),
    ...Object.fromEntries(files.map(([path, value]) => [path, `${JSON.stringify(value, null, 2)}\n`])),
    'docs/flag-reference.md': flagReference(),
  };
}
