import type { TSchema } from '@sinclair/typebox';
import type { Endpoints } from '../api/endpoints';
import { memoise } from '../memoise';
import { OFFICE_ERRORS } from '../office/errors';
import type { RouteFacts } from '../page-contract';
import { routeFinder } from '../pages/find-route';
import { recordOf } from '../records';
import { SLOTS } from '../support/code-format';
import type { DeclaredFlags, FlagDeclaration, FlagDeclarations } from '../tenant/flags';
import type { Blocks } from '../tenant/schemas/blocks';
import type { TableFile, SettingsFileName } from '../tenant/schemas/files';
import { jurisdictionSchema } from '../tenant/schemas/jurisdiction';
import { defaultLayoutOf, type Layout, layoutSchema } from '../tenant/schemas/layout';
import { CORE_OPERATIONS, operationsSchema } from '../tenant/schemas/operations';
import { pageSchema } from '../tenant/schemas/page';
import type { SchemaNode } from '../tenant/schemas/schema-node';
import { TenantFile } from '../tenant/schemas/tenant';
import { ThemeFile } from '../tenant/schemas/theme';
import { whitelabelSchema } from '../tenant/schemas/whitelabel';
import { type AssembledKind, assembleProviders, providerSchemas } from './assemble-providers';
import type { Rule } from './config';
import type { Definition, Settings } from './definition';
import type { ProviderDefinition } from './providers';

/** Every feature's definition, merged for look-up. */
export interface Definitions {
  endpoints: Endpoints;
  /** Each parent comes before its children. */
  flags: DeclaredFlags;
  /** The schema of every settings file, the core's included. */
  files: Record<SettingsFileName, TSchema>;
  /** The schema of each file in pages/. */
  page: TSchema;
  blocks: Blocks;
  /** The built-in pages. */
  routes: readonly RouteFacts[];
  findRoute: (link: string) => RouteFacts | undefined;
  tables: Record<string, TableFile>;
  providerKinds: Record<string, AssembledKind>;
  values: NonNullable<Definition['values']>;
  settings: Settings;
  defaultLayout: Layout;
  rules: readonly Rule[];
  officeErrors: Record<string, string>;
}

type Features = Record<string, Definition>;

type Part = Exclude<keyof Definition, 'rules'>;

/** Siblings come in the order of their slots in a support code, whichever features declare them. */
function parentsFirst(flags: FlagDeclarations): FlagDeclarations {
  const ids = [...new Set([...SLOTS.flags, ...Object.keys(flags)])].filter((id) => id in flags);
  const below = (parent?: string): string[] =>
    ids.filter((id) => flags[id]?.parent === parent).flatMap((id) => [id, ...below(id)]);
  const sorted = recordOf(below(), (id) => flags[id] as FlagDeclaration);
  const orphan = Object.keys(flags).find((id) => !(id in sorted));
  if (orphan)
    throw new Error(
      `The flag ${orphan} has the parent ${flags[orphan]?.parent}, which is not in the flag tree`,
    );
  return sorted;
}

/** Throws if two features, or a feature and the core, declare the same name. */
function merge<P extends Part>(
  features: Features,
  part: P,
  core: Definition[P] = {},
): NonNullable<Definition[P]> {
  const owners = new Map<string, string>();
  const parts = [
    ['the core', core] as const,
    ...Object.entries(features).map(([name, feature]) => [name, feature[part]] as const),
  ];
  for (const [owner, declared] of parts)
    for (const name of Object.keys(declared ?? {})) {
      if (owners.has(name))
        throw new Error(`Both ${owners.get(name)} and ${owner} declare "${name}" in their ${part}`);
      owners.set(name, owner);
    }
  return Object.assign({}, ...parts.map(([, declared]) => declared)) as NonNullable<Definition[P]>;
}

function acceptsUnknownKeys(schema: SchemaNode): boolean {
  const { properties, items, oneOf = [], definitions = {}, additionalProperties } = schema;
  const inside = [
    ...Object.values(properties ?? {}),
    ...(items ? [items] : []),
    ...oneOf,
    ...Object.values(definitions),
  ];
  return (properties !== undefined && additionalProperties !== false) || inside.some(acceptsUnknownKeys);
}

/** The part of the definitions that needs no provider, which is all that a browser can have. */
export function assembleEndpointsAndFlags(features: Features): Pick<Definitions, 'endpoints' | 'flags'> {
  return {
    endpoints: merge(features, 'endpoints') as Endpoints,
    flags: parentsFirst(merge(features, 'flags')) as DeclaredFlags,
  };
}

/** Throws if names clash, a file's schema accepts unknown keys, or the providers do not fit the kinds that the features declare. */
export function assembleDefinitions(
  features: Features,
  providers: readonly ProviderDefinition[] = [],
  routes: readonly RouteFacts[] = [],
): Definitions {
  const { endpoints, flags } = assembleEndpointsAndFlags(features);
  const providerKinds = assembleProviders(merge(features, 'providerKinds'), providers);
  const blocks = merge(features, 'blocks');
  const files = merge(features, 'files', {
    'tenant.json': TenantFile,
    'whitelabel.json': whitelabelSchema(flags),
    'theme.json': ThemeFile,
    'layout.json': layoutSchema(blocks, routes),
    'operations.json': operationsSchema(
      merge(features, 'operations', { ...CORE_OPERATIONS, ...providerSchemas(providerKinds) }),
    ),
    'jurisdiction.json': jurisdictionSchema(flags),
  });
  const open = Object.entries(files).find(([, schema]) => acceptsUnknownKeys(schema));
  if (open)
    throw new Error(
      `The schema of ${open[0]} has an object that accepts unknown keys, so a misspelt one would be ignored. Write it with closedObject.`,
    );
  return Object.freeze({
    endpoints,
    flags,
    providerKinds,
    files,
    page: pageSchema(blocks),
    blocks,
    routes,
    findRoute: memoise(routeFinder(routes)),
    tables: merge(features, 'tables'),
    values: merge(features, 'values'),
    settings: merge(features, 'settings'),
    defaultLayout: defaultLayoutOf(blocks),
    rules: Object.values(features).flatMap(({ rules = [] }) => rules),
    officeErrors: merge(features, 'officeErrors', OFFICE_ERRORS),
  });
}
