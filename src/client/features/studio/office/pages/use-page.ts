import { useMemo } from 'react';
import { itemLabel } from '@/shared/site/labels';
import { schemaOf, type SiteFiles } from '@/shared/site/site-files';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { shownValue, valueIn } from '../state/site-values';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { readItem } from './items';
import { pageAt, type StudioPage } from './open-page';
import {
  type BlockNode,
  type DraftBlock,
  type ListNode,
  nodeAround,
  nodesIn,
  treeOf,
} from './tree/block-lists';

export function nameOfPage({ name, file, address }: StudioPage, files: SiteFiles, language: string): string {
  return name ?? itemLabel({ title: valueIn(files, [file, 'title']) }, language) ?? address;
}

/** The page on the canvas. Undefined if the site has none at that address. */
export function usePage(): StudioPage | undefined {
  const { page } = useView();
  const files = useDraft((draft) => draft.files);
  return useMemo(() => pageAt(page, files), [page, files]);
}

export interface PageBlocks {
  page: StudioPage;
  /** The schema of the page's file. */
  root: SchemaNode;
  tree: ListNode;
  /** With those inside others. */
  count: number;
  selected?: BlockNode;
}

const NONE: readonly DraftBlock[] = [];

export function blocksOf(
  { file, blocksPath }: StudioPage,
  files: SiteFiles,
  defaults: SiteFiles,
): readonly DraftBlock[] {
  const blocks = blocksPath && shownValue(files, defaults, file, blocksPath);
  return Array.isArray(blocks) ? (blocks as DraftBlock[]) : NONE;
}

export function usePageBlocks(page: StudioPage): PageBlocks {
  const { schemas, defaults } = useStudio();
  const { address, path } = readItem(useView().item);
  const files = useDraft((draft) => draft.files);
  const blocks = blocksOf(page, files, defaults);
  const root = schemaOf(schemas, page.file) ?? schemas.page;
  const tree = useMemo(() => treeOf(blocks, root), [blocks, root]);
  return {
    page,
    root,
    tree,
    count: nodesIn(tree).length,
    selected: path && address === page.address ? nodeAround(tree, path) : undefined,
  };
}
