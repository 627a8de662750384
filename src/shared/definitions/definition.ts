import type { TProperties, TSchema } from '@sinclair/typebox';
import type { Endpoint } from '../api/endpoint';
import type { FlagDeclarations } from '../tenant/flags';
import type { Blocks } from '../tenant/schemas/blocks';
import type { TableFile, TenantFileName } from '../tenant/schemas/files';
import type { ResolvedConfig, Rule, TenantConfig } from './config';
import type { ProviderKinds } from './providers';

/** A fact about a brand that a gate can ask for. It is public, since the browser checks gates too. */
export interface Setting<Value = boolean | string> {
  test: (tenant: ResolvedConfig) => Value;
  /** The file that decides it, and the path in that file. `marquee explain` gives the line. */
  file?: readonly [name: TenantFileName, ...path: string[]];
  /** What it takes to be true. It ends the sentence "it needs …". */
  needs?: string;
}

export type Settings = Record<string, Setting>;

/**
 * A feature's configuration: the exports of its `definition.ts`. It is a module, not an object, because TypeScript
 * infers each export separately. That lets a gate in `endpoints` name a flag from `flags`.
 */
export interface Definition {
  endpoints?: Record<string, Endpoint>;
  flags?: FlagDeclarations;
  /** Its live events, each with what has changed when it is sent. An endpoint names one as its `topic`. */
  topics?: Record<string, string>;
  /** The schemas of its settings files, by their path in a tenant folder. */
  files?: Record<string, TSchema>;
  tables?: Record<string, TableFile>;
  /** The schemas of its keys in operations.json. */
  operations?: TProperties;
  /** The outside services that it uses, by their key in operations.json. */
  providerKinds?: ProviderKinds;
  /** Each is worked out once for a revision, and becomes a property of the tenant. */
  values?: Record<string, (config: TenantConfig) => unknown>;
  settings?: Settings;
  /** By their `type` in a page or in layout.json. */
  blocks?: Blocks;
  rules?: readonly Rule[];
  /** The messages of its back-office refusals, by their code. The back office is in English only. */
  officeErrors?: Record<string, string>;
}
