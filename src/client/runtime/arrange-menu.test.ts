import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withNested } from '@/shared/tenant/menus';
import { arrangeMenu, fitPhoneBar, groupOf, sectionsOf } from './arrange-menu';

const entry = (id, text = id, link = `/${id}`) => ({ id, text, target: { link }, current: link === '/here' });

const USUAL = ['a', 'b', 'c', 'd'].map((id) => entry(id));

/** "shut" is a built-in entry whose gate is shut, so the sources lack it. So is the page /shut. */
const sourcesOf = (usual = USUAL, elsewhere = [entry('e')]) => ({
  usual,
  entries: [...elsewhere, ...usual.flatMap((node) => node.items ?? node)],
  isOpen: (gate) => gate !== 'shut',
  linkTo: (link) => (link === '/shut' ? undefined : entry(undefined, link, link)),
});

const listOf = (items) =>
  items.map((item) =>
    typeof item === 'string' ? { entry: item } : { ...item, items: item.items && listOf(item.items) },
  );

const textsOf = (nodes) => nodes.map(({ text, items }) => (items ? { [text]: textsOf(items) } : text));

const arrange = (items, sources = sourcesOf()) => arrangeMenu(listOf(items), sources);

describe('arranging a menu', () => {
  test.each([
    ['orders', ['c', '...', 'a'], ['c', 'b', 'd', 'a']],
    ['trims', ['d', 'b'], ['d', 'b']],
    ['hides one', [{ entry: 'b', hidden: true }, '...'], ['a', 'c', 'd']],
    ['adds', [{ label: 'VIP', link: '/vip' }, 'a'], ['VIP', 'a']],
    ["borrows another menu's entry", ['e', '...'], ['e', 'a', 'b', 'c', 'd']],
    ['renames', [{ entry: 'a', label: 'First' }], ['First']],
    ['nests', ['b', { label: 'More', items: ['...'] }], ['b', { More: ['a', 'c', 'd'] }]],
    ['drops an emptied group', [{ label: 'More', items: ['shut', { label: 'X', link: '/shut' }] }], []],
    ['keeps a gated entry out of "..."', [{ entry: 'a', gate: 'shut' }, '...'], ['b', 'c', 'd']],
    ['gates a whole group', [{ label: 'More', gate: 'shut', items: ['a', 'b'] }, '...'], ['c', 'd']],
  ])('%s', (_, items, expected) => expect(textsOf(arrange(items))).toEqual(expected));

  test('"..." keeps the usual groups, unless it is in a group itself', () => {
    const [a, b, c] = USUAL;
    const sources = sourcesOf([...groupOf({ text: 'One' }, [a]), ...groupOf({ text: 'Two' }, [b, c])]);
    expect(textsOf(arrange(['a', 'b', '...'], sources))).toEqual(['a', 'b', { Two: ['c'] }]);
    expect(textsOf(arrange([{ label: 'All', items: ['...'] }], sources))).toEqual([{ All: ['a', 'b', 'c'] }]);
  });

  test('an id leads where it usually does in this menu', () => {
    const [only, ...others] = arrange(['a'], sourcesOf(USUAL, [entry('a', 'a', '/elsewhere')]));
    expect([only.target, others]).toEqual([{ link: '/a' }, []]);
  });

  test('an id for several links gives them all, under their own names', () => {
    const sources = sourcesOf([entry('topics', 'Terms'), entry('topics', 'Privacy')]);
    expect(textsOf(arrange([{ entry: 'topics', label: 'X' }], sources))).toEqual(['Terms', 'Privacy']);
  });

  test('a link with the query of the page is marked, in place of the link to the whole page', () => {
    const linkTo = (link) => ({ text: link, target: { link }, current: link !== '/here?b' });
    const marks = (...links) =>
      arrange(
        links.map((link) => ({ link })),
        { ...sourcesOf(), linkTo },
      ).map(({ current }) => current);
    expect(marks('/here', '/here?a', '/here?b')).toEqual([false, true, false]);
    expect(marks('/here', '/here?b')).toEqual([true, false]);
  });

  test('a group is current when one of its links is', () => {
    const groups = ['/here', '/there'].map((link) => ({ label: link, items: ['a', { label: 'X', link }] }));
    expect(arrange(groups).map(({ current }) => current)).toEqual([true, false]);
  });
});

describe('any list', () => {
  const conditions = {
    hidden: fc.constantFrom(false, false, true),
    gate: fc.constantFrom('open', 'open', 'shut'),
  };
  const leaf = fc.oneof(
    fc.record({ entry: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'shut'), ...conditions }),
    fc.record({ label: fc.constant('Own'), link: fc.constantFrom('/vip', '/shut'), ...conditions }),
  );
  const group = fc.record({
    label: fc.constant('Group'),
    items: fc.array(leaf, { maxLength: 4 }),
    ...conditions,
  });
  const lists = fc.array(fc.oneof(leaf, leaf, group), { maxLength: 8 });
  const holds = (check) => fc.assert(fc.property(lists, lists, check), { seed: 19, numRuns: 300 });
  const linksOf = (nodes) => nodes.flatMap((node) => node.items ?? node).map(({ target }) => target.link);

  test('shows what is open in the order listed, with the unnamed entries at "..."', () => {
    const isOpen = ({ hidden, gate }) => !hidden && gate === 'open';
    const model = (items) =>
      items
        .filter(isOpen)
        .flatMap((item) => (item.items ? model(item.items) : (item.link ?? `/${item.entry}`)))
        .filter((link) => link !== '/shut');
    holds((before, after) => {
      const named = withNested([...before, ...after]).map((item) => item.entry);
      const others = linksOf(USUAL.filter(({ id }) => !named.includes(id)));
      const nodes = arrange([...before, '...', ...after]);
      expect(linksOf(nodes)).toEqual([...model(before), ...others, ...model(after)]);
      expect(nodes.filter(({ items }) => items?.length === 0)).toEqual([]);
      expect(linksOf(sectionsOf(nodes))).toEqual(linksOf(nodes));
    });
  });

  test('leaves the phone bar five entries at most, "menu" among them, and loses none that is named', () => {
    const usual = [...USUAL, entry('menu')];
    holds((before, after) => {
      const named = arrange([...before, ...after], sourcesOf(usual));
      const { bar, leftOver } = fitPhoneBar(arrange([...before, '...', ...after], sourcesOf(usual)), usual);
      expect(bar.length).toBeLessThanOrEqual(5);
      expect(bar.filter(({ id }) => id === 'menu')).toEqual([bar.at(-1)]);
      expect([...bar.filter((node) => !usual.includes(node)), ...leftOver]).toEqual(named);
    });
  });
});

test.each([
  [[], ['menu']],
  [
    ['menu', 'a'],
    ['menu', 'a'],
  ],
  [
    ['...', 'e'],
    ['a', 'b', 'c', 'e', 'menu'],
  ],
  [
    [{ entry: 'menu', hidden: true }, 'b'],
    ['b', 'menu'],
  ],
])('the phone bar of %j is %j', (items, expected) => {
  const usual = [...USUAL, entry('menu')];
  expect(textsOf(fitPhoneBar(arrange(items, sourcesOf(usual)), usual).bar)).toEqual(expected);
});
