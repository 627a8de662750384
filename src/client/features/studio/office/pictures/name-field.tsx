import { type ReactNode, useState } from 'react';
import { extensionOf } from '@/shared/site/asset-kinds';
import { safeStem, stemOf } from '@/shared/site/asset-names';
import { Field, Input } from '../kit/field';
import { roleOf } from './asset-uses';
import { shortName } from './kinds';
import type { LibraryFile } from './use-library';

interface Props {
  file: LibraryFile;
  /** The names of all the files. */
  taken: readonly string[];
  onRename: (name: string) => void;
}

/** A file's name, without its folder and its extension, which stay as they are. */
export function NameField({ file: { name, role, heldBy }, taken, onRename }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [short, extension] = [shortName(name), extensionOf(name)];
  const stem = safeStem(typed && extensionOf(typed) === extension ? stemOf(typed) : (typed ?? ''));
  const next = name.slice(0, -short.length) + stem + extension;
  const isChanged = typed !== undefined && typed !== stemOf(short) && next !== name;

  function faultOf(): string | undefined {
    if (!stem) return 'A name needs a letter or a digit.';
    if (roleOf(next))
      return `That name would make it the ${roleOf(next)?.toLowerCase()}. Choose that under Theme.`;
    const isTaken = taken.some((other) => other !== name && other.toLowerCase() === next.toLowerCase());
    return isTaken ? 'Another file has that name.' : undefined;
  }
  const error = isChanged ? faultOf() : undefined;
  const finish = (): void => {
    if (error) return;
    setTyped(undefined);
    if (isChanged) onRename(next);
  };
  const lock =
    (role && `The name makes it the ${role.toLowerCase()}, so it stays.`) ??
    (heldBy && `The name stays, because ${heldBy} uses it.`);
  const hint = isChanged ? `Will be ${shortName(next)}. Press Enter.` : 'Every use follows a new name.';

  return (
    <Field label="Name" hint={lock ?? hint} error={error}>
      {(control) => (
        <Input
          {...control}
          dir="auto"
          disabled={Boolean(lock)}
          value={typed ?? stemOf(short)}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={finish}
          onKeyDown={({ key }) => key === 'Enter' && finish()}
        />
      )}
    </Field>
  );
}
