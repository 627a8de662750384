import { afterEach, expect, test, vi } from 'vitest';
import { ApiError } from '@/shared/api/api-error';
import { browserOf, lost, modelServer, WORDS } from '@tests/support/draft-model';
import { shownValue, withEdit } from './site-values';

afterEach(() => vi.useRealTimers());

async function setUp() {
  const server = modelServer({ title: 'Hello', note: 'Terms' });
  const line = { failure: undefined, saves: [] };
  const ann = await browserOf('ann', (name, input) => {
    if (line.failure) throw line.failure;
    if (name === 'saveDraft') line.saves.push(input.files[WORDS]?.title);
    const answer = server.answer(name, input, 'ann');
    if (line.losesReplies) throw lost();
    return answer;
  }).load();
  const bob = await browserOf('bob', (name, input) => server.answer(name, input, 'bob')).load({
    id: ann.now().id,
  });
  return { server, line, ann, bob };
}

const type = (person, key, ...texts) => texts.forEach((text) => person.now().edit(WORDS, [key], text));
const words = (person) => person.now().files[WORDS];

test('typing is saved once it pauses, and any other edit at once', async () => {
  vi.useFakeTimers();
  const { ann, line } = await setUp();
  type(ann, 'title', 'H', 'Hi', 'Hi!');
  expect([words(ann).title, ann.now().saveState, line.saves]).toEqual(['Hi!', 'saving', []]);
  await vi.advanceTimersByTimeAsync(300);
  expect([ann.now().saveState, line.saves]).toEqual(['saved', ['Hi!']]);
  ann.now().undo();
  expect(line.saves).toEqual(['Hi!', 'Hello']);
});

test('typing is one undo step, until a pause or another field', async () => {
  vi.useFakeTimers();
  const { ann } = await setUp();
  type(ann, 'title', 'H', 'Hi');
  vi.advanceTimersByTime(2000);
  type(ann, 'title', 'Hi t', 'Hi there');
  type(ann, 'note', 'T');
  const after = (move) => (ann.now()[move](), Object.values(words(ann)).join());
  expect(['undo', 'undo', 'undo', 'redo', 'redo'].map(after)).toEqual([
    'Hi there,Terms',
    'Hi,Terms',
    'Hello,Terms',
    'Hi,Terms',
    'Hi there,Terms',
  ]);
  type(ann, 'note', 'New');
  expect(ann.now().canRedo).toBe(false);
});

test("undo leaves a colleague's edits, and says so when they are in the way", async () => {
  const { ann, bob } = await setUp();
  ann.now().editFiles({ [WORDS]: { title: 'Ann', note: 'Ann' } });
  await ann.now().flush();
  await bob.now().refresh();
  type(bob, 'note', 'Bob');
  await bob.now().flush();
  await ann.now().refresh();
  expect(ann.now().lastJoined).toEqual({ editor: 'bob' });
  ann.now().undo();
  expect(words(ann)).toEqual({ title: 'Hello', note: 'Bob' });
  expect(ann.now().notice.text).toContain('their version stays');
});

test.each(['published', 'discarded'])(
  'unsaved edits of a draft that is %s move to a new one',
  async (status) => {
    const { server, line, ann } = await setUp();
    const { id } = ann.now();
    type(ann, 'title', 'Saved');
    await ann.now().flush();
    line.failure = lost();
    type(ann, 'note', 'Unsaved');
    await expect(ann.now().flush()).rejects.toThrow('not saved yet');
    server.close(id, status);
    line.failure = undefined;
    await ann.now().refresh();
    expect(ann.now().id).not.toBe(id);
    expect(ann.now().notice.text).toContain(status);
    expect(server.drafts.get(ann.now().id).files[WORDS]).toEqual({
      title: status === 'published' ? 'Saved' : 'Hello',
      note: 'Unsaved',
    });
  },
);

test('a save whose reply was lost counts as made, so what follows it is no clash', async () => {
  const { server, line, ann, bob } = await setUp();
  line.losesReplies = true;
  type(ann, 'title', 'First', 'Second');
  await ann.now().refresh();
  type(bob, 'note', 'Bob');
  await bob.now().flush();
  line.losesReplies = false;
  await ann.now().flush();
  expect(server.drafts.get(ann.now().id).files[WORDS]).toEqual({ title: 'Second', note: 'Bob' });
});

test('edits wait through an expired session', async () => {
  const { server, line, ann } = await setUp();
  line.failure = new ApiError(401, 'staff_signed_out', 'Sign in again.');
  type(ann, 'title', 'Late');
  await ann.now().refresh();
  line.failure = undefined;
  await ann.load();
  expect([server.drafts.get(ann.now().id).files[WORDS].title, ann.items.size]).toEqual(['Late', 0]);
});

test('a refused edit stays, with the reason, until it is changed or dropped', async () => {
  const { line, ann } = await setUp();
  line.failure = new ApiError(413, 'too_large', 'That is too large.');
  type(ann, 'title', 'Huge');
  await expect(ann.now().flush()).rejects.toThrow('That is too large.');
  expect([ann.now().saveState, words(ann).title, ann.items.size]).toEqual(['refused', 'Huge', 1]);
  ann.now().dropUnsaved();
  expect([ann.now().saveState, words(ann).title, ann.items.size]).toEqual(['saved', 'Hello', 0]);
});

test('opening the Studio again makes no further draft', async () => {
  const { server, ann } = await setUp();
  const { id } = ann.now();
  await ann.load({ blank: true });
  expect(ann.now().id).toBe(id);
  type(ann, 'title', 'Work');
  await ann.now().flush();
  await ann.load({ blank: true });
  await ann.load();
  expect([ann.now().id, server.drafts.size]).toEqual([id, 2]);
});

test('the first edit inside a default copies that default, and no other', () => {
  const defaults = {
    'layout.json': { landing: [{ type: 'a' }, { type: 'b' }], lottoLanding: [{ type: 'c' }] },
  };
  const site = { files: {}, live: {}, defaults };
  expect(shownValue({}, defaults, 'layout.json', ['landing', 1, 'type'])).toBe('b');
  expect(withEdit(site, 'layout.json', ['landing', 0], undefined)).toEqual({
    'layout.json': { landing: [{ type: 'b' }] },
  });
});

test('clearing a value that was just set leaves no trace', () => {
  const edit = (files, value) =>
    withEdit({ files, live: {}, defaults: {} }, 'theme.json', ['dark', 'text'], value);
  expect(edit({}, 'red')).toEqual({ 'theme.json': { dark: { text: 'red' } } });
  expect(edit(edit({}, 'red'), undefined)).toEqual({});
});
