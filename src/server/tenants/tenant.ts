import type { Definitions } from '@/shared/definitions/assemble';
import type { TenantValues } from '@/shared/definitions/config';
import type { ChosenProviders } from '@/shared/definitions/providers';
import type { Currency } from '@/shared/money/amount';
import type { MeasuredPictures } from '@/shared/pictures/shown-picture';
import type { SourceLocations } from '@/shared/support/situation';
import type { GatedBrand } from '@/shared/tenant/gate';
import { type FlagSources, type FlagState, listFlags } from '@/shared/tenant/resolve-flags';
import type { TableName, TenantFiles } from '@/shared/tenant/schemas/files';
import type { JurisdictionFile } from '@/shared/tenant/schemas/jurisdiction';
import type { Layout } from '@/shared/tenant/schemas/layout';
import type { OperationsFile } from '@/shared/tenant/schemas/operations';
import type { TenantFile } from '@/shared/tenant/schemas/tenant';
import type { BrandFonts } from '@/shared/theme/fonts';
import type { Theme } from '@/shared/theme/resolve-theme';
import type { Wording } from '@/shared/wording/translator';
import type { AccessRule, CountryDatabase, CountryRule } from './access';

/** Where the `AssetStore` has the rows of each table file: `catalogueKey` for catalogue.csv. */
export type TableKeys = Partial<Record<`${TableName}Key`, string>>;

/** What a tenant's files say, merged, normalised and as plain data, before any default is applied. It is stored with each revision. */
export interface TenantSource extends TableKeys {
  files: TenantFiles;
  wording: Record<string, Wording>;
  /** The address of each file in assets/, by its name there. */
  assets: Record<string, string>;
  /** Each layer's theme.css, in order, without its comments. Absent if there is none. */
  styleSheets?: string[];
  /** These two follow from the files, so the revision leaves them out. */
  pictures?: MeasuredPictures;
  fonts?: BrandFonts;
}

/** A brand with every default and jurisdiction rule applied. Frozen: an edit makes a new one. */
export interface Tenant extends GatedBrand, TenantSource, TenantValues {
  id: string;
  revision: string;
  /** Those that it was compiled with. */
  definitions: Definitions;
  identity: TenantFile;
  mainDomain: string;
  currency: Currency;
  languages: string[];
  defaultLanguage: string;
  minimumAge: number;
  flagStates: Record<string, FlagState>;
  sourceLocations: SourceLocations;
  jurisdiction?: JurisdictionFile & Required<Pick<JurisdictionFile, 'forbids' | 'requires'>>;
  theme: Theme;
  layout: Layout;
  operations: OperationsFile;
  providers: ChosenProviders;
  countries?: CountryDatabase;
  countryOf: CountryRule;
  statusFor: AccessRule;
  /** It is a live brand's rehearsal, whose members meet the barriers that they would there. */
  rehearsesLive?: boolean;
}

/** The address of the image in assets/ with this name and any extension. */
export function assetNamed(tenant: Tenant, stem: string): string | undefined {
  return Object.entries(tenant.assets).find(
    ([name]) => name.toLowerCase().replace(/\.\w+$/, '') === stem,
  )?.[1];
}

/** The key in the `AssetStore` of each table file that it has, by the table's name. */
export function tableKeysOf(source: TenantSource): Record<string, string> {
  const names = Object.keys(source).filter((name) => name.endsWith('Key')) as (keyof TableKeys)[];
  return Object.fromEntries(
    names.flatMap((name) => (source[name] ? [[name.slice(0, -'Key'.length), source[name]]] : [])),
  );
}

export function flagSourcesOf({
  definitions,
  files,
  jurisdiction,
}: Pick<Tenant, 'definitions' | 'files'> & { jurisdiction?: JurisdictionFile }): FlagSources {
  return {
    declared: definitions.flags,
    listed: listFlags(files['whitelabel.json'] ?? []),
    forced: jurisdiction?.flags ?? {},
  };
}
