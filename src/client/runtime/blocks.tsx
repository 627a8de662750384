import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { space } from '@/client/ui/tokens';
import { LANDING_PATHS } from '@/shared/pages/page-path';
import type { Block } from '@/shared/pages/shown-block';
import type { LandingName } from '@/shared/tenant/schemas/blocks';
import { BlockFrame } from './block-frame';
import type { BlockProps, Gated } from './manifest';
import { useRuntime } from './runtime';
import { useMemberVersion, useSite } from './use-api';
import { useGates } from './use-gates';

const List = styled.div`
  --above-footer: ${space.aboveFooter};
  /* A band at the end of the page meets the footer. */
  main > & > [data-background]:last-child {
    margin-block-end: calc(-1 * var(--above-footer));
  }
`;

interface Props {
  blocks: readonly Block[];
  landing?: LandingName;
  /** False for a list inside another block, unless the page starts with it. */
  startsPage?: boolean;
}

/** Keeps the blocks whose own gate and whose feature's gate are both open. */
export function useOpenBlocks(): (blocks: readonly Block[]) => Block[] {
  const parts = useRuntime().assembly.blocks;
  const { isOpen } = useGates();
  return (blocks) => blocks.filter(({ type, gate }) => isOpen(gate) && isOpen(parts[type]?.gate));
}

export function BlockList({ blocks, landing, startsPage = true }: Props): ReactNode {
  const parts = useRuntime().assembly.blocks;
  const drawn = useOpenBlocks()(blocks).map((block, index) => {
    const part = parts[block.type] as Gated<BlockProps<Block['type']>> | undefined;
    if (!part) throw new Error(`No feature draws the "${block.type}" block`);
    return (
      <BlockFrame key={block.position ?? index} block={block}>
        <part.Component block={block} landing={landing} isFirst={index === 0 && startsPage} />
      </BlockFrame>
    );
  });
  return <List>{drawn}</List>;
}

/** A page's blocks for this viewer. A guest's come with the page, and stand in until a member's own have arrived. */
export function useViewerBlocks(path: string, forGuests: readonly Block[]): readonly Block[] {
  const differs = useSite().pagesByAudience.includes(path);
  return useMemberVersion(differs, 'memberPage', { path })?.blocks ?? forGuests;
}

/** The blocks that `layout.json` lists for a landing page. */
export function useLandingBlocks(landing: LandingName): readonly Block[] {
  return useViewerBlocks(LANDING_PATHS[landing], useSite().layout[landing]);
}

/** The block that a page starts with and, if that is `columns`, the one at the top of its first column. */
export function useOpeningBlocks(blocks: readonly Block[]): Block[] {
  const openOf = useOpenBlocks();
  const [first] = openOf(blocks);
  const [inner] = openOf(first?.type === 'columns' ? (first.columns.flat() as Block[]) : []);
  return [first, inner].filter((block) => block !== undefined);
}

/** Whether the page's first block draws its `h1`. */
export function useHasOwnHeading(blocks: readonly Block[]): boolean {
  return useOpeningBlocks(blocks).some((block) => block.type === 'hero' && Boolean(block.title));
}
