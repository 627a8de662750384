import { Type } from '@sinclair/typebox';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueIn } from '@/client/features/studio/office/state/site-values';
import { blocks as pageBlocks } from '@/shared/features/pages/definition';
import { blockDefinitions, blockList } from '@/shared/tenant/schemas/blocks';
import {
  canMove,
  duplicateBlock,
  followBlock,
  insertBlock,
  moveBlock,
  removeBlock,
  stepBlock,
} from './block-edits';
import { keyOfPath, nodeAround, nodesIn, pathOfKey, placesIn, treeOf } from './block-lists';

/** `tabs` is no block of Marquee's: the editor must find its lists from the schema alone. */
const ROOT = {
  definitions: blockDefinitions({
    ...pageBlocks,
    text: { description: '', properties: {}, sample: {} },
    tabs: {
      description: '',
      properties: { tabs: Type.Array(Type.Object({ body: blockList('') })) },
      sample: {},
    },
  }),
};

const listsOf = (block) => block.columns ?? block.tabs?.map(({ body }) => body) ?? [];

/** The model: a page as a row of words, in which "a( [ b ] [ ] )" is a block with two lists. */
const wordsOf = (blocks) =>
  blocks.flatMap((block) => [
    `<${block.name}`,
    ...listsOf(block).flatMap((list) => ['[', ...wordsOf(list), ']']),
    `${block.name}>`,
  ]);

const spanOf = (words, name) => [words.indexOf(`<${name}`), words.indexOf(`${name}>`) + 1];

/** A block can stand at either end of the page, and after any "[" or any block's end. */
const gapsOf = (words) => [
  0,
  ...words.flatMap((word, index) => (word === '[' || word.endsWith('>') ? index + 1 : [])),
];

function frozen(value) {
  if (typeof value === 'object') Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const { list } = fc.letrec((tie) => ({
  list: fc.array(tie('block'), { maxLength: 4 }),
  lists: fc.array(tie('list'), { minLength: 1, maxLength: 2 }),
  block: fc.oneof(
    { maxDepth: 2 },
    fc.constant({ type: 'text' }),
    tie('lists').map((columns) => ({ type: 'columns', columns })),
    tie('lists').map((lists) => ({ type: 'tabs', tabs: lists.map((body) => ({ body })) })),
  ),
}));

const pages = list
  .filter(({ length }) => length > 0)
  .map((shape) => {
    const blocks = JSON.parse(JSON.stringify(shape));
    let count = 0;
    const name = (block) => {
      block.name = block.id = `b${count++}`;
      listsOf(block).flat().forEach(name);
    };
    blocks.forEach(name);
    return frozen(blocks);
  });

/** Runs a check on a page, one of its blocks and one of its places, each also as the model has it. */
function forAnyPage(check) {
  fc.assert(
    fc.property(pages, fc.nat(), fc.nat(), (blocks, pick, where) => {
      const [tree, words] = [treeOf(blocks, ROOT), wordsOf(blocks)];
      const [nodes, places, gaps] = [nodesIn(tree), placesIn(tree), gapsOf(words)];
      expect(places).toHaveLength(gaps.length);
      const node = nodes[pick % nodes.length];
      const [start, end] = spanOf(words, node.block.name);
      check({
        blocks,
        nodes,
        words,
        node,
        start,
        end,
        place: places[where % places.length],
        gap: gaps[where % gaps.length],
      });
    }),
    { seed: 20, numRuns: 150 },
  );
}

test('a block is inserted at its place, and removed with all that is in it', () => {
  forAnyPage(({ blocks, words, node, start, end, place, gap }) => {
    const added = insertBlock(blocks, place, { type: 'text', name: 'new' });
    expect(wordsOf(added.blocks)).toEqual(words.toSpliced(gap, 0, '<new', 'new>'));
    expect(removeBlock(added.blocks, added.path)).toEqual(blocks);
    expect(wordsOf(removeBlock(blocks, node.path))).toEqual(words.toSpliced(start, end - start));
  });
});

test('a move takes a block whole to the place, unless that is inside it or where it is', () => {
  forAnyPage(({ blocks, words, node, start, end, place, gap }) => {
    const moved = moveBlock(blocks, node.path, place);
    expect(canMove(node.path, place)).toBe(gap <= start || gap >= end);
    if (gap >= start && gap <= end) return void expect(moved).toBeUndefined();
    const rest = words.toSpliced(start, end - start);
    expect(wordsOf(moved.blocks)).toEqual(
      rest.toSpliced(gap < start ? gap : gap - (end - start), 0, ...words.slice(start, end)),
    );
    expect(valueIn(moved.blocks, moved.path)).toBe(node.block);
  });
});

test('a step goes to the next place in reading order, and the opposite step comes back', () => {
  forAnyPage(({ blocks, words, node, start, end }) => {
    const rest = words.toSpliced(start, end - start);
    for (const by of [-1, 1]) {
      const [stepped, gap] = [
        stepBlock(blocks, ROOT, node.path, by),
        gapsOf(rest)[gapsOf(rest).indexOf(start) + by],
      ];
      expect(stepped && wordsOf(stepped.blocks)).toEqual(
        gap === undefined ? gap : rest.toSpliced(gap, 0, ...words.slice(start, end)),
      );
      if (stepped)
        expect(stepBlock(stepped.blocks, ROOT, stepped.path, -by)).toEqual({ blocks, path: node.path });
    }
  });
});

test('a copy follows its original, and repeats no id', () => {
  forAnyPage(({ blocks, nodes, words, node, start, end }) => {
    const copied = duplicateBlock(blocks, ROOT, node.path);
    expect(wordsOf(copied.blocks)).toEqual(words.toSpliced(end, 0, ...words.slice(start, end)));
    const ids = nodesIn(treeOf(copied.blocks, ROOT)).flatMap(({ block }) => block.id ?? []);
    expect(ids).toEqual(nodes.map(({ block }) => block.id));
  });
});

test("the selection stays on its block through a colleague's edit, and is never handed to another", () => {
  forAnyPage(({ blocks, nodes, node, place }) => {
    const edits = [
      insertBlock(blocks, place, { type: node.block.type, name: 'new' }).blocks,
      removeBlock(blocks, node.path),
      moveBlock(blocks, node.path, place)?.blocks ?? blocks,
    ];
    for (const after of structuredClone(edits))
      for (const { block, path } of nodes.slice(-12)) {
        const now = followBlock(blocks, after, ROOT, path);
        const isLeft = wordsOf(after).includes(`<${block.name}`);
        if (now) expect(valueIn(after, now).name).toBe(block.name);
        else expect(isLeft && block.type === 'text').toBe(false);
      }
  });
});

test('the selection stays on a copy while that is edited', () => {
  const text = { type: 'text', title: 'Same' };
  expect(followBlock([text, text], [text, { ...text, title: 'Other' }], ROOT, [1])).toEqual([1]);
});

test("a path into a block's fields names the innermost block around it", () => {
  forAnyPage(({ blocks, node }) => {
    expect(nodeAround(treeOf(blocks, ROOT), pathOfKey(keyOfPath([...node.path, 'items', 0])))).toEqual(node);
  });
});
