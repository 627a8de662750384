import type { JsonPath } from '@/shared/tenant/findings';
import { keyOfPath, type ListNode } from '../tree/block-lists';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const PARTS = ['header', 'footer'] as const;

/** Where the frame is in the overlay, and where each block, the header and the footer are in the frame. */
export interface Layout {
  frame: Box;
  boxes: Record<string, Box>;
}

export const SELECTABLE = ['[data-place]', ...PARTS.map((part) => `[data-part="${part}"]`)].join();

export function keyOfElement({ dataset }: HTMLElement): string {
  return dataset.place ?? dataset.part ?? '';
}

export function measure(page: Document, overlay: Element): Layout | undefined {
  const frame = page.defaultView?.frameElement as HTMLElement | null | undefined;
  if (!frame?.offsetWidth) return undefined;
  const [outer, origin] = [frame.getBoundingClientRect(), overlay.getBoundingClientRect()];
  const scale = outer.width / frame.offsetWidth;
  const boxes = [...page.querySelectorAll<HTMLElement>(`${SELECTABLE}, main`)].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const box = { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
    return height > 0 ? [[element.localName === 'main' ? 'main' : keyOfElement(element), box] as const] : [];
  });
  return {
    frame: { x: outer.x - origin.x, y: outer.y - origin.y, width: outer.width, height: outer.height },
    boxes: Object.fromEntries(boxes),
  };
}

export function styleOf({ x, y, width, height }: Box): object {
  return {
    position: 'absolute',
    insetInlineStart: x,
    insetBlockStart: y,
    inlineSize: width,
    blockSize: height,
  };
}

/** The line above each block that is drawn, and the one under the last of each list. */
export function gapsIn({ path, nodes }: ListNode, boxes: Layout['boxes']): { place: JsonPath; line: Box }[] {
  const drawn = nodes.flatMap((node) => {
    const box = boxes[keyOfPath(node.path)];
    return box ? { node, box } : [];
  });
  const gaps = drawn.flatMap(({ node, box }, index) => {
    const above = drawn[index - 1]?.box;
    const y = above ? (above.y + above.height + box.y) / 2 : box.y;
    return [
      { place: node.path, line: { ...box, y, height: 0 } },
      ...node.lists.flatMap((list) => gapsIn(list, boxes)),
    ];
  });
  const last = drawn.at(-1)?.box;
  // A column's end stands a little above that of its block, so that each can be reached.
  const lift = path.length > 0 ? 4 : -4;
  return last
    ? [
        ...gaps,
        { place: [...path, nodes.length], line: { ...last, y: last.y + last.height - lift, height: 0 } },
      ]
    : gaps;
}
