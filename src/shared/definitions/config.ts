import type { Currency } from '../money/amount';
import type { WrittenLink } from '../pages/written-link';
import type { Findings } from '../tenant/findings';
import type { FlagSources, FlagState } from '../tenant/resolve-flags';
import type { TableRows, TenantFiles } from '../tenant/schemas/files';
import type { JurisdictionFile } from '../tenant/schemas/jurisdiction';
import type { OperationsFile } from '../tenant/schemas/operations';
import type { TenantFile } from '../tenant/schemas/tenant';
import type { Wording } from '../wording/translator';
import type { Declared } from './declared';
import type { ChosenProviders } from './providers';

/** A tenant's files, and what the core works out from them. A definition's `values` read it. */
export interface TenantConfig {
  files: TenantFiles;
  /** The rows of its table files. A stored revision keeps them elsewhere, so only rules can use them. */
  tables: TableRows;
  wording: Record<string, Wording>;
  /** tenant.json. Rules also run on a folder with errors, and a key that has one is left out. */
  identity: Partial<TenantFile>;
  operations: OperationsFile;
  providers: ChosenProviders;
  currency: Currency;
  languages: string[];
  profile?: JurisdictionFile;
  flagSources: FlagSources;
  flagStates: Record<string, FlagState>;
  flags: Record<string, boolean>;
  /** A play-money brand, on a server started with `--sandbox`. */
  sandbox: boolean;
}

/** What the definitions' `values` add to each tenant. */
export type TenantValues = {
  [Name in keyof Declared<'values'>]: Declared<'values'>[Name] extends (config: never) => infer Value
    ? Value
    : never;
};

/** What a definition's settings and rules read. */
export type ResolvedConfig = TenantConfig & TenantValues;

/** A check that a schema cannot express. `links` are all those in the tenant's files. */
export type Rule = (config: ResolvedConfig, findings: Findings, links: readonly WrittenLink[]) => void;
