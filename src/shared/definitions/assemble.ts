import type { TSchema } from '@sinclair/typebox';
import type { Endpoints } from '../api/endpoints';
import { OFFICE_ERRORS } from '../office/errors';
import { recordOf } from '../schema-parts';
import { SLOTS } from '../support/code-format';
import type { DeclaredFlags, FlagDeclaration, FlagDeclarations } from '../tenant/flags';
import type { TableFile, TenantFileName } from '../tenant/schemas/files';
import { jurisdictionSchema } from '../tenant/schemas/jurisdiction';
import { defaultLayoutOf, type LayoutFile, layoutSchema } from '../tenant/schemas/layout';
import { CORE_OPERATIONS, operationsSchema } from '../tenant/schemas/operations';
import { TenantFile } from '../tenant/schemas/tenant';
import { ThemeFile } from '../tenant/schemas/theme';
import { whitelabelSchema } from '../tenant/schemas/whitelabel';
import type { Rule } from './config';
import type { Definition, Settings } from './definition';

/** Every feature's definition, merged for look-up. */
export interface Definitions {
  endpoints: Endpoints;
  /** Each parent comes before its children. */
  flags: DeclaredFlags;
  /** The schema of every settings file, the core's included. */
  files: Record<TenantFileName, TSchema>;
  tables: Record<string, TableFile>;
  values: NonNullable<Definition['values']>;
  settings: Settings;
  defaultLayout: Required<LayoutFile>;
  rules: readonly Rule[];
  officeErrors: Record<string, string>;
}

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
export function assembleDefinitions(features: Record<string, Definition>): Definitions {
  function merge<P extends Part>(part: P, core: Definition[P] = {}): NonNullable<Definition[P]> {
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

  const flags = parentsFirst(merge('flags'));
  const blocks = merge('blocks');
  const files = merge('files', {
    'tenant.json': TenantFile,
    'whitelabel.json': whitelabelSchema(flags),
    'theme.json': ThemeFile,
    'layout.json': layoutSchema(blocks),
    'operations.json': operationsSchema(merge('operations', CORE_OPERATIONS)),
    'jurisdiction.json': jurisdictionSchema(flags),
  });
  return Object.freeze({
    endpoints: merge('endpoints') as Endpoints,
    flags: flags as DeclaredFlags,
    files,
    tables: merge('tables'),
    values: merge('values'),
    settings: merge('settings'),
    defaultLayout: defaultLayoutOf(blocks),
    rules: Object.values(features).flatMap(({ rules = [] }) => rules),
    officeErrors: merge('officeErrors', OFFICE_ERRORS),
  });
}
