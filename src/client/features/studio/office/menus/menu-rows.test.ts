import { expect, test } from 'vitest';
import { arrangeMenu } from '@/client/runtime/arrange-menu';
import { checkMenus } from '@/shared/features/system/menu-rules';
import { seededRandom } from '@/shared/seeded-random';
import { withNested } from '@/shared/tenant/menus';
import { addToMenu } from './add-to-menu';
import { changeRow, groupRow, moveRow, moveToGroup, named, replaceRow } from './edit-rows';
import { itemOf, listOf, rowsOf, takesUsualEntries } from './menu-rows';

const IDS = ['hot', 'slots', 'sports', 'promotions', 'help', 'telegram'];
const REST = { entry: '...' };
const entries = (...ids) => ids.map((entry) => ({ entry }));
const USUALS = [
  [],
  entries(...IDS.slice(0, 5)),
  [
    { entry: 'promotions' },
    { label: 'Games', items: entries('hot', 'slots', 'sports') },
    { label: 'Contact', items: entries('telegram') },
  ],
];

/** What a visitor sees, by the site's own code. */
function shown(written, usual) {
  const linkOf = (id) => ({ id, text: id, target: { link: `/${id}` }, current: false });
  const nodes = usual.map(({ entry, label, items }) =>
    items ? { text: label, items: items.map((item) => linkOf(item.entry)) } : linkOf(entry),
  );
  const sources = { usual: nodes, entries: IDS.map(linkOf), isOpen: () => true, linkTo: linkOf };
  return (written ? arrangeMenu(written, sources) : nodes).map(({ text, items }) =>
    items ? [text, items.map((link) => link.text)] : text,
  );
}

/** What the editor says that a visitor sees. */
const promised = (rows) =>
  rows
    .filter(({ item, rows: inner }) => !item.hidden && !(inner && promised(inner).length === 0))
    .map(({ item, rows: inner }) => (inner ? [item.label, promised(inner)] : (item.label ?? item.entry)));

function errorsOf(top) {
  const errors = [];
  checkMenus(
    { files: { 'layout.json': { menus: { top } } } },
    { error: (...error) => errors.push(error), warn() {} },
  );
  return errors;
}

function generator(seed) {
  const random = seededRandom(seed);
  const below = (count) => random.pick([...Array(count).keys()]);
  const leaf = () => ({
    ...random.pick([
      { entry: random.pick(IDS) },
      { entry: random.pick(IDS), label: 'Renamed' },
      { label: `Own ${below(9)}`, link: '/own' },
    ]),
    ...random.pick([{}, {}, { hidden: true }, { when: { audience: ['guest'] } }, { icon: 'star' }]),
  });
  const some = (least, make) => Array.from({ length: least + below(4) }, make);
  function written() {
    if (below(5) === 0) return undefined;
    const list = some(0, () =>
      below(4) === 0 ? { label: `Group ${below(9)}`, items: some(1, leaf) } : leaf(),
    );
    const holder = random.pick([list, list, [], ...list.flatMap(({ items }) => (items ? [items] : []))]);
    holder.splice(below(holder.length + 1), 0, REST);
    return list;
  }
  function edited(rows) {
    const places = rows.flatMap((row, index) => [
      [index],
      ...(row.rows ?? []).map((_row, at) => [index, at]),
    ]);
    if (places.length === 0) return [named({ item: leaf() })];
    const place = random.pick(places);
    const row = place.length === 1 ? rows[place[0]] : rows[place[0]].rows[place[1]];
    const groups = rows.flatMap((each, index) => (each.rows ? index : []));
    return random.pick([
      () => moveRow(rows, place, below(place.length === 1 ? rows.length : rows[place[0]].rows.length)),
      () => moveToGroup(rows, place, groups[below(groups.length + 1)]),
      () => groupRow(rows, place[0], 'New group'),
      () => changeRow(rows, place, { hidden: row.item.hidden ? undefined : true }),
      () => changeRow(rows, place, { label: `Name ${below(9)}` }),
      () => (row.item.entry ? rows : replaceRow(rows, place, ...(row.rows ?? []))),
      () => [...rows, named({ item: leaf() })],
    ])();
  }
  return { usual: random.pick(USUALS), written, edited };
}

const SEEDS = Array.from({ length: 300 }, (_, index) => `menu ${index}`);

test('the rows are the menu that the site shows, and writing them gives the same list', () => {
  for (const seed of SEEDS) {
    const { usual, written: make } = generator(seed);
    const written = make();
    const rows = rowsOf(written, usual);
    const places = withNested(rows.map(itemOf));
    expect([seed, places.filter(({ entry }) => entry === '...')]).toEqual([seed, []]);
    expect([seed, promised(rows)]).toEqual([seed, shown(written, usual)]);

    const list = listOf(rows, usual, takesUsualEntries(written));
    // A "..." that stands for nothing has no row, and goes to the end.
    const standsForNothing = written && places.length < withNested(written).length;
    const withoutRest = (items) =>
      items
        .filter((item) => item !== REST)
        .map((item) => (item.items ? { ...item, items: withoutRest(item.items) } : item));
    expect([seed, list]).toEqual([
      seed,
      standsForNothing ? [...withoutRest(written), REST] : (written ?? [REST]),
    ]);
  }
});

test('after any edits the list is valid, shows what the editor showed, and opens as the same rows', () => {
  for (const seed of SEEDS) {
    const { usual, written, edited } = generator(seed);
    let list = written();
    const takesUsual = takesUsualEntries(list);
    for (let step = 0; step < 8; step++) {
      const rows = edited(rowsOf(list, usual));
      list = listOf(rows, usual, takesUsual);
      const reopened = rowsOf(list, usual).map(itemOf);
      expect({
        seed,
        errors: errorsOf(list),
        reopened,
        shown: shown(list, usual),
        takesUsual: takesUsualEntries(list),
      }).toEqual({
        seed,
        errors: [],
        reopened: rows.map(itemOf),
        shown: promised(rows),
        takesUsual,
      });
    }
  }
});

test('an edit names as few built-in entries as it can', () => {
  const usual = USUALS[1];
  const rows = rowsOf(undefined, usual);
  expect(listOf(moveRow(rows, [3], 0), usual, true)).toEqual([{ entry: 'promotions' }, REST]);
  expect(listOf(changeRow(rows, [4], { hidden: true }), usual, true)).toEqual([
    REST,
    { entry: 'help', hidden: true },
  ]);
});

test('a row that is opened for editing gets a place in the list, also inside a usual group', () => {
  const usual = USUALS[2];
  const list = listOf(changeRow(rowsOf(undefined, usual), [2, 0], {}), usual, true);
  expect(list).toEqual([REST, usual[2]]);
  expect(rowsOf(list, usual)[2].rows[0].path).toEqual([1, 'items', 0]);
});

test("a link is added to the site's main menu, after its built-in entries", () => {
  const item = { label: 'VIP', link: '/vip' };
  expect(addToMenu({}, item)).toEqual({ 'layout.json': { menus: { top: [REST, item] } } });
  const files = {
    'theme.json': { extends: 'pitch' },
    'layout.json': { header: 'banded', menus: { side: entries('hot') } },
  };
  expect(addToMenu(files, item)).toEqual({
    'layout.json': { header: 'banded', menus: { side: [{ entry: 'hot' }, item] } },
  });
});
