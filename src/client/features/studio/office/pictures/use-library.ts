import { useMemo } from 'react';
import { useFacts } from '../state/use-facts';
import { type NamingText, roleOf } from './asset-uses';
import { useAssetUses } from './use-asset-uses';

export interface LibraryFile {
  name: string;
  uses: NamingText[];
  /** What it is to the site because of its name. */
  role?: string;
  /** Where its name is written that the Studio cannot edit, so that the name has to stay. */
  heldBy?: string;
}

export function useLibrary(): Map<string, LibraryFile> {
  const [all, { gamePictures }] = [useAssetUses(), useFacts()];
  return useMemo(() => {
    const ofGames = new Set(gamePictures);
    const holderOf = (name: string, uses: NamingText[]): string | undefined => {
      if (ofGames.has(name)) return 'the game catalogue';
      return uses.some(({ path }) => path[0] === 'inherited') ? "a family's custom styles" : undefined;
    };
    return new Map(
      [...all].map(([name, uses]) => [
        name,
        { name, uses, role: roleOf(name), heldBy: holderOf(name, uses) },
      ]),
    );
  }, [all, gamePictures]);
}

export function isUsed({ uses, role, heldBy }: LibraryFile): boolean {
  return uses.length > 0 || Boolean(role ?? heldBy);
}
