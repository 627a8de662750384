import type { Static, TObject } from '@sinclair/typebox';
import type { Declared } from '@/shared/definitions/declared';
import type { PageFileName } from '@/shared/pages/page-files';
import type { JurisdictionFile } from './jurisdiction';
import type { LayoutFile } from './layout';
import type { OperationsFile } from './operations';
import type { PageFile } from './page';
import type { TenantFile } from './tenant';
import type { ThemeFile } from './theme';
import type { FlagNode } from './whitelabel';

interface CoreFiles {
  'tenant.json': TenantFile;
  'whitelabel.json': FlagNode[];
  'theme.json': ThemeFile;
  'layout.json': LayoutFile;
  'operations.json': OperationsFile;
  'jurisdiction.json': JurisdictionFile;
}

/** The valid, normalised contents of the settings files that a tenant has, by their path in its folder. */
export type TenantFiles = SettingsFiles & { [Name in PageFileName]?: PageFile };

type SettingsFiles = Partial<CoreFiles> & {
  [Name in keyof Declared<'files'>]?: Static<Declared<'files'>[Name]>;
};

export type TenantFileName = keyof TenantFiles;

/** A file whose name is fixed, as a page's is not. */
export type SettingsFileName = keyof SettingsFiles;

/** A long list, in `<name>.json` or `<name>.csv`. Its rows are stored once, however many revisions have them. */
export interface TableFile<Row = never> {
  description: string;
  row: TObject;
  /** What a row is, for messages: "game". */
  noun: string;
  /** The page that gives its shape. */
  docs: string;
  /** The column that identifies a row. No two rows may share a value, and a spreadsheet must not have changed one. */
  codeColumn: string;
  /** Puts a valid row into its one spelling. */
  tidy?: (row: Row) => object;
  /** Returns a check that sees each row in turn, and says how it conflicts with an earlier one. */
  conflicts?: () => (row: Row) => string | undefined;
}

export type TableName = keyof Declared<'tables'>;

export type TableRows = { [Name in TableName]?: Static<Declared<'tables'>[Name]['row']>[] };

/** The name of a file's JSON Schema in `schemas/`. */
export function schemaFileName(file: string): string {
  return file.replace(/^.*\//, '').replace('.json', '.schema.json');
}
