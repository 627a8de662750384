import { deepEqual } from 'fast-equals';
import { changedFiles } from '@/shared/site/changes';
import {
  FLAGS_FILE,
  schemaOf,
  type SiteFiles,
  type SiteFlags,
  type SiteStyles,
  STYLES_FILE,
} from '@/shared/site/site-files';
import { slotOf } from '@/shared/site/slot';
import type { Wording } from '@/shared/wording/translator';
import { isAsset } from '../compile/reading/read-assets';
import { flagNodesOf } from '../published/flag-nodes';
import { siteSchemasOf } from '../published/read-site-files';
import type { FolderEdit } from './folder-edit';
import { writtenIn } from './patch-json';
import { spell, spellOver } from './spell';
import { spellFlags } from './spell-flags';
import { spellWording } from './spell-wording';
import { openText } from './text-file';

function writeStyles(folder: FolderEdit, was: SiteStyles = {}, { inherited, own }: SiteStyles = {}): void {
  if (!deepEqual(was.inherited, inherited)) folder.dropInherited(STYLES_FILE);
  const { lineEnd, encode } = openText(folder.bytesOf(STYLES_FILE));
  folder.set(STYLES_FILE, own === undefined ? undefined : encode(own.replaceAll('\n', lineEnd)));
}

function writeFlags(folder: FolderEdit, was: Partial<SiteFlags> = {}, value: SiteFlags): void {
  const written = writtenIn(folder.bytesOf(FLAGS_FILE));
  folder.setJson(FLAGS_FILE, spellFlags(written, { base: folder.inherited(FLAGS_FILE) ?? {}, was, value }));
  if (deepEqual(folder.read((file) => file === FLAGS_FILE)[FLAGS_FILE], value)) return;
  folder.dropInherited(FLAGS_FILE);
  const slot = slotOf(folder.definitions.files[FLAGS_FILE]);
  folder.setJson(FLAGS_FILE, spell({ slot, written, base: undefined }, flagNodesOf(value)));
}

function writeJson(folder: FolderEdit, file: string, was: unknown, value: unknown): void {
  const [written, base] = [writtenIn(folder.bytesOf(file)), folder.inherited(file)];
  if (file.startsWith('locales/')) {
    const texts = { base: base ?? {}, was: was ?? {}, value } as Record<'base' | 'was' | 'value', Wording>;
    return folder.setJson(file, spellWording(written, texts));
  }
  const spot = { slot: slotOf(schemaOf(siteSchemasOf(folder.definitions), file)), written, base };
  const over = spellOver(spot, value);
  if (!over) folder.dropInherited(file);
  folder.setJson(file, over ? over.written : spell(spot, value));
}

/** Edits the folder until it gives these site files by itself. */
export async function writeSiteFiles(
  folder: FolderEdit,
  site: SiteFiles,
  readAsset: (key: string) => Promise<Buffer>,
): Promise<void> {
  const before = folder.read();
  for (const file of Object.keys(changedFiles(before, site))) {
    const [was, value] = [before[file], site[file]];
    if (file === STYLES_FILE)
      writeStyles(folder, was as SiteStyles | undefined, value as SiteStyles | undefined);
    else if (value === undefined) folder.set(file, undefined);
    else if (isAsset(file)) folder.set(file, await readAsset(value as string));
    else if (file === FLAGS_FILE) writeFlags(folder, was as SiteFlags | undefined, value as SiteFlags);
    else writeJson(folder, file, was, value);
  }
  // Removing a file uncovers a family's, and that of a logo may uncover several in turn.
  const dropped = new Set<string>();
  const unwanted = (): string | undefined =>
    Object.keys(folder.read((file) => !dropped.has(file) && (isAsset(file) || !(file in site)))).find(
      (file) => !(file in site),
    );
  for (let file = unwanted(); file; file = unwanted()) {
    folder.set(file, undefined);
    folder.dropInherited(file);
    dropped.add(file);
  }
}
