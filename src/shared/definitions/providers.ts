import type { TProperties } from '@sinclair/typebox';
import type { Duty, JurisdictionFile } from '../tenant/schemas/jurisdiction';
import type { TenantFile } from '../tenant/schemas/tenant';
import type { Declared } from './declared';

/** What operations.json says in place of a provider's name, to do without one. */
export const NO_PROVIDER = 'none';

/** A job that an outside service does for a feature, such as sending SMS. Its name is a key of operations.json. */
export interface ProviderKind {
  description: string;
  /** The provider of a brand that names none. Without it, the brand has none. */
  default?: string | ((tenant: TenantSoFar) => string | undefined);
  /** Lets a brand write "none", and describes that choice. */
  none?: string;
  /** The provider that a rehearsal uses in place of any other. It may have no settings and no origins. */
  rehearsal: string;
  /** Its sandbox providers are left out unless the server runs with `--sandbox`. */
  sandboxNeedsFlag?: boolean;
  live: {
    /** What `check` asks of a live brand that has a sandbox provider. It ends the sentence "A live brand needs …". */
    needs: string;
    /** A live brand must have a provider of this kind, and gets the same message if it has none. */
    required?: boolean;
    /** A jurisdiction with this duty requires a provider. `needs` ends the sentence "Jurisdiction X requires …". */
    duty?: { name: Duty; needs: string };
  };
}

export type ProviderKinds = Record<string, ProviderKind>;

export type ProviderKindName = keyof Declared<'providerKinds'>;

/** What a kind's default can depend on. */
interface TenantSoFar {
  identity: Partial<TenantFile>;
  profile?: JurisdictionFile;
  /** Those of the kinds that are declared before it. */
  providers: Partial<Record<string, ChosenProvider>>;
}

/** Content Security Policy sources that the brand's pages need for a provider. */
export type Origins = Partial<Record<'script' | 'frame' | 'connect' | 'image', readonly string[]>>;

/** One service of a kind. The server's `defineProvider` fills in the type parameters. */
export interface ProviderDefinition<Settings = never, Context = never, Service = unknown, Offer = string> {
  kind: string;
  /** What operations.json calls it, under `provider`. */
  name: string;
  description: string;
  /** The schemas of its other keys in operations.json. */
  settings?: TProperties;
  /** It only pretends, so no live brand may use it. */
  sandbox: boolean;
  origins?: (settings: Settings) => Origins;
  /** Which of its kind's optional parts it has, such as a feed's lottery draws. */
  offers?: (settings: Settings) => readonly Offer[];
  /** What identifies the operator's account with the service. It defaults to the name and all the settings. */
  account?: (settings: Settings) => readonly string[];
  /** What is wrong with settings that passed their schemas, if anything. */
  check?: (settings: Settings) => string | undefined;
  /** Called for each use, so it should do no more than make an object. */
  create: (settings: Settings, context: Context) => Service;
}

/** A provider with one brand's settings. It has no name, because code asks what it is and does, not which it is. */
export interface ChosenProvider {
  sandbox: boolean;
  origins?: Origins;
  offers?: readonly string[];
  /** Brands with the same account share what is read from it, such as the list of games. */
  account: () => readonly string[];
  problem?: string;
  /** Absent if a stored revision names a provider that this server no longer has. */
  create?: (context: never) => unknown;
}

/** A kind that the brand does without is absent. */
export type ChosenProviders = Partial<Record<ProviderKindName, ChosenProvider>>;

/** The keys that the kinds add to operations.json. Only a provider's own definition knows its other settings. */
export type ProviderChoices = Partial<Record<ProviderKindName, { provider: string }>>;
