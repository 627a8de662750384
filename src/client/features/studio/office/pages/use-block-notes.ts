import { useEffect, useState } from 'react';
import { CANVAS_UPDATED } from '@/shared/features/studio/canvas';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { BUILT_INS } from '@/shared/site/built-ins';
import { useCanvasDocument } from '../preview/canvas-document';
import { useProblems } from '../state/use-problems';
import { type BlockNode, keyOfPath, nodeAround, nodesIn } from './tree/block-lists';
import type { PageBlocks } from './use-page';
import { useViewing } from './use-viewing';
import { type Hidden, whyHidden } from './why-hidden';

export interface BlockNotes {
  hidden: Hidden[];
  /** Its own, without those of the blocks inside it. */
  problems: SiteProblem[];
}

export function severityOf(problems: readonly SiteProblem[]): SiteProblem['severity'] | undefined {
  return (problems.find(({ severity }) => severity === 'error') ?? problems[0])?.severity;
}

/** The place and type of each block that the canvas has, with whether it draws anything. */
function useDrawnBlocks(): ReadonlyMap<string, boolean> {
  const page = useCanvasDocument();
  const [drawn, setDrawn] = useState<[string, boolean][]>([]);
  useEffect(() => {
    if (!page) return;
    const read = (): void => {
      const now = [...page.querySelectorAll<HTMLElement>('[data-place]')].map(
        (element): [string, boolean] => [
          `${element.dataset.place} ${element.dataset.block}`,
          element.querySelector(':not([data-inner])') !== null,
        ],
      );
      setDrawn((before) => (String(before) === String(now) ? before : now));
    };
    const observer = new MutationObserver(read);
    observer.observe(page, { subtree: true, childList: true });
    page.addEventListener(CANVAS_UPDATED, read);
    read();
    return () => {
      observer.disconnect();
      page.removeEventListener(CANVAS_UPDATED, read);
    };
  }, [page]);
  return new Map(drawn);
}

/** What is wrong with each of a page's blocks, and what keeps it off the canvas. */
export function useBlockNotes({ page, tree }: PageBlocks): (node: BlockNode) => BlockNotes {
  const { file, blocksPath = [] } = page;
  const [viewing, drawn, all] = [useViewing(), useDrawnBlocks(), useProblems(file, blocksPath)];
  const placed = all.map((problem) => ({
    problem,
    node: nodeAround(tree, problem.path.slice(blocksPath.length)),
  }));
  const reasons = ({ block }: BlockNode): Hidden[] =>
    whyHidden(block.when, BUILT_INS.blockGates[block.type], viewing);
  const inHidden = new Set(
    nodesIn(tree).flatMap((node) =>
      node.lists.length > 0 && reasons(node).length > 0 ? node.lists.flatMap(nodesIn) : [],
    ),
  );
  return (node) => {
    const hidden = reasons(node);
    const draws = drawn.get(`${keyOfPath(node.path)} ${node.block.type}`);
    if (inHidden.has(node)) hidden.push({ why: 'Inside a hidden block' });
    // A block that needs something which the brand lacks, such as an app, is not on the canvas at all.
    const mayLack = BUILT_INS.blockGates[node.block.type]?.settings && drawn.size > 0;
    if (hidden.length === 0 && (draws === false || (mayLack && !draws)))
      hidden.push({ why: 'Nothing to show yet' });
    return { hidden, problems: placed.flatMap((each) => (each.node === node ? each.problem : [])) };
  };
}
