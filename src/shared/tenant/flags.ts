import type { Declared } from '../definitions/declared';

export interface FlagDeclaration {
  parent?: string;
  default: boolean;
  meaning: string;
  /** What it does, for the Studio to say when it shows or hides no part of the site. */
  detail?: string;
}

export type FlagDeclarations = Readonly<Record<string, FlagDeclaration>>;

export type FlagId = keyof Declared<'flags'>;

/** Every flag that a feature declares. */
export type DeclaredFlags = Readonly<Record<FlagId, FlagDeclaration & { parent?: FlagId }>>;

export function isFlagId(declared: DeclaredFlags, id: string): id is FlagId {
  return Object.hasOwn(declared, id);
}
