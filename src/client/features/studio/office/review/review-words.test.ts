import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { describeChanges } from '@/shared/site/describe-changes';
import { describeClash } from '../drafts/describe-clash';
import { isHiddenBy, keptText, publishedText } from './family-reach';
import { describeWithMenus } from './menu-changes';

const vocabulary = { schemas: { files: DEFINITIONS.files, page: DEFINITIONS.page } };
const file = 'content/help.json';
const topic = (id, title = id) => ({ id, title, content: '' });

test('built-in entries that a menu names only to keep their order are not changes', () => {
  const [home, help, promotions, rest] = ['home', 'help', 'promotions', '...'].map((entry) => ({ entry }));
  const usual = { top: [home, help, promotions], phone: [], side: [], footer: [] };
  const layout = (...top) => ({ menus: { top } });
  const changes = (...top) => describeWithMenus(vocabulary, usual, {}, { 'layout.json': layout(...top) });
  const [vip, hidden] = [
    { label: 'VIP', link: '/vip' },
    { ...help, hidden: true },
  ];

  expect(changes(rest, vip).map(({ path, undone }) => [path, undone()])).toEqual([
    [['menus', 'top', 1], null],
  ]);
  expect(changes(promotions, rest)).toMatchObject([{ kind: 'moved' }]);
  expect(changes(home, hidden, rest, vip).map(({ kind, undone }) => [kind, undone()])).toEqual([
    ['changed', layout(rest, vip)],
    ['added', layout(rest, hidden, promotions)],
  ]);
});

test('a clash says that an item was removed', () => {
  const { rows } = describeClash(
    vocabulary,
    { [file]: [topic('a')] },
    { file, path: ['a'], mine: topic('a') },
  );
  expect(rows).toMatchObject([{ theirs: { text: 'Removed' } }]);
});

test("a family's changes name the brands that keep their own, and the confirmation counts them", () => {
  const files = { [file]: [topic('a', 'A'), topic('b', 'B')] };
  const changes = describeChanges(vocabulary, { [file]: ['a', 'b', 'c'].map((id) => topic(id)) }, files);
  const keeping = (name, path) => ({
    name,
    kept: changes.filter((change) => isHiddenBy(vocabulary, files, { file, path }, change)),
  });
  const brands = [keeping('Pier', ['b', 'title']), keeping('Quay', []), { name: 'Dock', kept: [] }];
  expect(changes.map((change) => keptText(change, brands))).toEqual([
    'Quay keeps its own instead.',
    'Pier and Quay keep their own instead.',
    'Quay keeps its own instead.',
  ]);
  expect(publishedText(3, brands)).toBe(
    '3 changes are published for the family. Dock gets them all. Pier gets 2 of them, and keeps its own for the rest. Quay keeps its own instead.',
  );
  expect(publishedText(1, brands.slice(2))).toBe('1 change is now live on Dock.');
  expect(publishedText(3)).not.toContain('live');
});
