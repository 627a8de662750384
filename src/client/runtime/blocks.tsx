import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LANDING_PATHS } from '@/shared/pages/page-path';
import type { Block } from '@/shared/pages/shown-block';
import type { LandingName } from '@/shared/tenant/schemas/blocks';
import { BlockFrame } from './block-frame';
import type { BlockProps, Gated } from './manifest';
import { useRuntime, useSiteState } from './runtime';
import { useMemberQuery, useSite } from './use-api';
import { useGates } from './use-gates';

interface Props {
  blocks: readonly Block[];
  landing?: LandingName;
  /** The list is inside another block, so none of it is the first on the page. */
  isNested?: boolean;
}

/** The blocks whose own gate and whose feature's gate are both open. */
export function useOpenBlocks(blocks: readonly Block[]): Block[] {
  const parts = useRuntime().assembly.blocks;
  const { isOpen } = useGates();
  return blocks.filter(({ type, gate }) => isOpen(gate) && isOpen(parts[type]?.gate));
}

export function BlockList({ blocks, landing, isNested }: Props): ReactNode {
  const parts = useRuntime().assembly.blocks;
  const drawn = useOpenBlocks(blocks).map((block, index) => {
    const part = parts[block.type] as Gated<BlockProps<Block['type']>> | undefined;
    if (!part) throw new Error(`No feature draws the "${block.type}" block`);
    return (
      <BlockFrame key={block.position ?? index} block={block}>
        <part.Component block={block} landing={landing} isFirst={index === 0 && !isNested} />
      </BlockFrame>
    );
  });
  return <div>{drawn}</div>;
}

/** A page's blocks for this viewer. A guest's come with the page, and stand in until a member's own have arrived. */
export function useViewerBlocks(path: string, forGuests: readonly Block[]): readonly Block[] {
  const isSignedIn = useSiteState(({ member }) => member !== undefined && !member.forcedChange);
  const differs = useSite().pagesByAudience.includes(path) && isSignedIn;
  const { data } = useQuery({ ...useMemberQuery('memberPage', { path }), enabled: differs });
  return differs && data ? data.blocks : forGuests;
}

/** The blocks that `layout.json` lists for a landing page. */
export function useLandingBlocks(landing: LandingName): readonly Block[] {
  return useViewerBlocks(LANDING_PATHS[landing], useSite().layout[landing]);
}

/** Whether the first block draws the page's `h1`. */
export function useHasOwnHeading(blocks: readonly Block[]): boolean {
  const [first] = useOpenBlocks(blocks) as { type: string; title?: string }[];
  return first?.type === 'hero' && Boolean(first.title);
}
