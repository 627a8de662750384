import { onceFrozen } from '../once-frozen';
import type { JsonPath } from '../tenant/findings';
import type { CommonKeys, LandingName, WrittenBlock } from '../tenant/schemas/blocks';
import type { TenantFileName, TenantFiles } from '../tenant/schemas/files';
import type { PageFile } from '../tenant/schemas/page';
import { isPageFile, type PageFileName, pathOfPageFile } from './page-files';
import { LANDING_PATHS } from './page-path';

export interface OwnPage extends PageFile {
  path: string;
  file: PageFileName;
}

const ownPages = new WeakMap<TenantFiles, ReadonlyMap<string, OwnPage>>();

/** The pages in pages/, by their path. */
export function ownPagesOf(files: TenantFiles): ReadonlyMap<string, OwnPage> {
  let pages = ownPages.get(files);
  if (!pages) {
    const entries = Object.keys(files)
      .filter(isPageFile)
      .sort()
      .map((file): OwnPage => ({ ...(files[file] as PageFile), file, path: pathOfPageFile(file) }));
    pages = new Map(entries.map((page) => [page.path, page]));
    ownPages.set(files, pages);
  }
  return pages;
}

export interface PlacedBlock {
  block: WrittenBlock;
  /** The path of the page that it is on. */
  page: string;
  file: TenantFileName;
  path: JsonPath;
  /** The blocks that it is inside, the outermost first. */
  parents: readonly WrittenBlock[];
}

function* within(list: readonly CommonKeys[], place: Omit<PlacedBlock, 'block'>): Generator<PlacedBlock> {
  const { page, file, parents } = place;
  for (const [index, block] of (list as WrittenBlock[]).entries()) {
    const path = [...place.path, index];
    yield { block, page, file, path, parents };
    if (block.type !== 'columns') continue;
    for (const [column, inner] of block.columns.entries())
      yield* within(inner, {
        page,
        file,
        path: [...path, 'columns', column],
        parents: [...parents, block],
      });
  }
}

const blocksOnce = onceFrozen<PlacedBlock[]>();

/** Every block that a tenant's files list, with those inside columns, page by page. */
export function blocksIn(files: TenantFiles): PlacedBlock[] {
  const all: PlacedBlock[] = [];
  for (const [name, page] of Object.entries(LANDING_PATHS)) {
    const blocks = files['layout.json']?.[name as LandingName] ?? [];
    all.push(...within(blocks, { page, file: 'layout.json', path: [name], parents: [] }));
  }
  for (const { blocks, path, file } of ownPagesOf(files).values()) {
    const place = { page: path, file, path: ['blocks'], parents: [] };
    for (const block of blocksOnce(files[file], () => [...within(blocks, place)], file)) all.push(block);
  }
  return all;
}
