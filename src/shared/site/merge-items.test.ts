import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeSites } from './merge-sites';

const FILE = 'content/banners.json';
const schemas = { files: { [FILE]: { type: 'array', items: { type: 'object' } } }, page: {} };

function merge(...lists) {
  const { site, clashes } = mergeSites(schemas, ...lists.map((list) => ({ [FILE]: list })));
  return { list: site[FILE], clashes };
}

const banner = (name, more) => ({ title: name, text: `About ${name}`, image: `${name}.jpg`, ...more });
const [a, b, c] = ['a', 'b', 'c'].map((name) => banner(name));

test('edits of different fields of one item are joined, also when the item has moved', () => {
  expect(merge([a, b], [{ ...a, title: 'Mine' }, b], [c, b, { ...a, text: 'Theirs' }])).toEqual({
    list: [c, b, { ...a, title: 'Mine', text: 'Theirs' }],
    clashes: [],
  });
});

test('items that are given other links keep their order', () => {
  const [first, second] = [
    { ...a, link: '/x' },
    { ...b, link: '/y' },
  ];
  expect(merge([a, b], [a, second], [first, b]).list).toEqual([first, second]);
});

test('either side of a clash has the edits that do not clash', () => {
  const [mine, theirs] = ['Mine', 'Theirs'].map((title) => ({ ...a, title }));
  expect(merge([a, b], [mine, b, c], [theirs]).clashes).toEqual([
    { file: FILE, path: [], mine: [mine, c], theirs: [theirs, c] },
  ]);
});

test.each([
  ['an edit and a removal', [{ ...a, title: 'Mine' }, b, c], [b, c]],
  ['two orders', [b, a, c], [a, c, b]],
  ['two edits that each look like a new item', [b, c, { ...a, link: '/x' }], [b, c, { ...a, link: '/y' }]],
])('%s clash', (_name, mine, theirs) => {
  expect(merge([a, b, c], mine, theirs)).toMatchObject({ list: mine, clashes: [{ theirs }] });
});

test('without a clash, every edit of both sides is on the item that it was made on', () => {
  const step = fc.tuple(fc.constantFrom('title', 'text', 'add', 'remove', 'move'), fc.nat(9), fc.nat(9));
  const steps = fc.array(step, { maxLength: 3 });
  const base = [a, b, c, banner('d')];
  const edited = (who, made) =>
    made.reduce((list, [kind, from, to], count) => {
      const at = from % list.length;
      if (kind === 'add') return list.toSpliced(at, 0, banner(`${who}${count}`));
      if (kind === 'remove') return list.toSpliced(at, 1);
      if (kind === 'move') return list.toSpliced(at, 1).toSpliced(to % list.length, 0, list[at]);
      return list.with(at, { ...list[at], [kind]: `${who} ${count}` });
    }, base);
  let joined = 0;
  fc.assert(
    fc.property(steps, steps, (own, other) => {
      const sides = [edited('mine', own), edited('theirs', other)];
      const { list, clashes } = merge(base, ...sides);
      if (clashes.length > 0) return;
      joined++;
      const find = (items, { image }) => items.find((item) => item.image === image);
      for (const item of [...base, ...sides.flat()]) {
        const [was, ...now] = [base, ...sides].map((items) => find(items, item));
        const edits = now.flatMap((each) =>
          Object.entries(each ?? {}).filter(([key, value]) => value !== was?.[key]),
        );
        const isRemoved = was && now.includes(undefined);
        expect(find(list, item)).toEqual(isRemoved ? undefined : { ...was, ...Object.fromEntries(edits) });
        if (isRemoved) expect(edits).toEqual([]);
      }
    }),
    { seed: 20, numRuns: 2000 },
  );
  expect(joined).toBeGreaterThan(1000);
});
