import { Type } from '@sinclair/typebox';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { BUILT_INS } from '@/shared/site/built-ins';
import { slotOf } from '@/shared/site/slot';
import { asVariant, copyOfItem, newItem } from '../form/new-value';
import { contentFilesOf, itemOf, placeOf } from './content-lists';
import { statusOf } from './item-status';
import { withSpotlight } from './spotlight';

const schemas = DEFINITIONS;
const slot = (name) => slotOf(schemas.files[`content/${name}.json`]);

test('a content file that a new feature declares gets its lists and settings', () => {
  const quiz = Type.Object({
    prize: Type.Integer(),
    openQuestions: Type.Array(Type.Object({ text: Type.String() })),
  });
  expect(contentFilesOf({ files: { 'theme.json': {}, 'content/pub-quiz.json': quiz } })).toMatchObject([
    { title: 'Pub quiz', hasSettings: true, lists: [{ path: ['openQuestions'], title: 'Open questions' }] },
  ]);
});

test('a value leads to the item that holds it', () => {
  expect(itemOf('content/promotions.json', [2, 'offer', 'days', 4])).toBe('promotions.2');
  expect(itemOf('content/points.json', ['items', 1, 'title'])).toBe('points.items.1');
  expect(itemOf('content/points.json', ['convert', 'points'])).toBe('points');
});

test('the canvas goes to a page that shows the item, as someone who can see it', () => {
  expect(placeOf(slot('banners'), {}, 'member')).toEqual({ page: '/' });
  expect(placeOf(slot('banners'), { groupName: 'w_lotto' }, 'guest')).toEqual({ page: '/lotto' });
  expect(placeOf(slot('help'), { id: 'terms' }, 'guest')).toEqual({ page: '/help#terms' });
  expect(placeOf(slot('popups'), { execution: 'B' }, 'member')).toEqual({ page: '/', persona: 'guest' });
  expect(placeOf(slot('popups'), { execution: 'A' }, 'agent')).toEqual({ page: '/' });
  expect(placeOf(slot('missions'), {}, 'guest')).toEqual({ page: '/member/missions', persona: 'member' });
  expect(placeOf(slot('announcements'), { forAgents: true }, 'guest')).toEqual({
    page: '/agent/notices',
    persona: 'agent',
  });
  for (const list of contentFilesOf(schemas).flatMap(({ lists }) => lists))
    expect(BUILT_INS.pages.map(({ path }) => path)).toContain(
      list.slot.schema['x-form'].page.replace(/#.*/, ''),
    );
});

test("an item's status is read on the brand's clock", () => {
  const item = { startsAt: '2027-01-31T18:00:00', endsAt: '2027-02-07T17:00:00Z' };
  const at = (time, each = item) => statusOf(each, 'Asia/Ho_Chi_Minh', Date.parse(time));
  expect(at('2027-01-31T10:59Z')).toEqual({ state: 'scheduled', text: 'Starts 31 Jan 2027, 18:00' });
  expect(at('2027-01-31T11:00Z')).toEqual({ state: 'running', text: 'Until 8 Feb 2027' });
  expect(at('2027-02-07T17:00Z')).toEqual({ state: 'ended', text: 'Ended 8 Feb 2027' });
  expect(at('2027-01-01T00:00Z', { startsAt: 'soon' })).toBeUndefined();
});

test('the canvas shows the open item whatever its dates, and alone if items take turns', () => {
  const later = { id: 'b', title: 'Later', startsAt: '2099-01-01T00:00:00' };
  const files = {
    'content/banners.json': [{ title: 'Now' }, later],
    'content/promotions.json': [{ id: 'a' }, later],
  };
  const shown = (item) => withSpotlight({ schemas, defaults: {} }, files, item);
  expect(shown('banners.1')).toEqual({
    ...files,
    'content/banners.json': [
      { title: 'Now', endsAt: '2000-01-01T00:00:00' },
      { id: 'b', title: 'Later' },
    ],
  });
  expect(shown('promotions.1')['content/promotions.json']).toEqual([
    { id: 'a' },
    { id: 'b', title: 'Later' },
  ]);
  expect(shown('/vip#1')).toBe(files);
});

test('a new item or a copy gets an id of its own, and no money is made up', () => {
  const items = [newItem(slot('vip'), [])];
  expect(items).toEqual([{ id: expect.stringMatching(/^level-[\da-f]{4}$/), title: 'New level' }]);
  expect(copyOfItem(slot('vip'), items, 0)).toEqual({
    id: expect.not.stringMatching(items[0].id),
    title: 'New level',
  });
  expect(newItem(slot('banners'), [])).toEqual({ title: 'New banner' });
  expect(newItem(slot('banners'), [], 'de')).toEqual({ title: { de: 'New banner' } });
  expect(newItem(slotOf(slot('points').root, slot('points').schema.properties.items), [])).not.toHaveProperty(
    'points',
  );
});

test('another kind of offer keeps what both kinds have', () => {
  const offer = slotOf(slot('promotions').root, slot('promotions').schema.items.properties.offer);
  expect(asVariant(offer, { kind: 'signUp', amount: '5', wagering: 3 }, 'activity')).toEqual({
    kind: 'activity',
    amount: '5',
  });
});
