import { setImmediate as settled } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { browserOf, lost, modelServer, WORDS } from '@tests/support/draft-model';

const KEYS = ['a', 'b', 'c'];

const EVENTS = {
  edit: 6,
  arrive: 6,
  answer: 5,
  lose: 3,
  poll: 3,
  decide: 3,
  undo: 2,
  reload: 1,
  publish: 0.3,
};

const event = fc.record({
  kind: fc.oneof(
    ...Object.entries(EVENTS).map(([kind, share]) => ({ arbitrary: fc.constant(kind), weight: share * 10 })),
  ),
  who: fc.constantFrom('ann', 'bob'),
  pick: fc.nat(5),
});

/** Every value is typed once, so each one tells who typed it and whether anyone has seen it. */
async function play(events, counts) {
  const typed = [];
  const [givenUp, putBack] = [0, 1].map(() => ({ ann: new Set(), bob: new Set() }));
  const unseen = [];
  const server = modelServer({ a: 'a', b: 'b', c: 'c' }, (editor, before, after) =>
    unseen.push(...KEYS.filter((key) => before[key] !== after[key] && !givenUp[editor].has(before[key]))),
  );
  const underWay = [];
  let isReliable = true;
  const people = {};
  for (const name of ['ann', 'bob']) {
    const send = (call, input) => {
      const arrive = () => server.answer(call, input, name);
      return isReliable
        ? arrive()
        : new Promise((resolve, reject) => underWay.push({ arrive, resolve, reject }));
    };
    people[name] = await browserOf(name, send).load({ id: people.ann?.now().id });
  }
  const first = people.ann.now().id;

  const acts = {
    edit({ username, now }, pick) {
      const key = KEYS[pick % KEYS.length];
      givenUp[username].add(now().files[WORDS][key]);
      typed.push(`${username} ${typed.length}`);
      now().edit(WORDS, [key], typed.at(-1), { coalesce: false });
    },
    undo({ username, now }) {
      const before = now().files[WORDS];
      now().undo();
      for (const key of KEYS.filter((each) => before[each] !== now().files[WORDS][each])) {
        expect(before[key].startsWith(username) || putBack[username].has(before[key])).toBe(true);
        givenUp[username].add(before[key]);
        putBack[username].add(now().files[WORDS][key]);
      }
    },
    decide({ username, now }, pick) {
      const [clash] = now().editorClashes;
      if (!clash) return;
      counts.clashes++;
      givenUp[username].add(pick % 2 ? clash.theirs : now().files[WORDS][clash.path[0]]);
      if (pick % 2 === 0) putBack[username].add(clash.theirs);
      now().settle(clash, pick % 2 ? 'mine' : 'theirs');
    },
    arrive(_, pick) {
      const call = underWay[pick % underWay.length];
      if (call) call.reply ??= call.arrive();
    },
    answer(_, pick) {
      const [call] = underWay.splice(pick % underWay.length, 1);
      call?.resolve(call.reply ?? call.arrive());
    },
    // It stays under way, since a request that has been given up on may still arrive.
    lose(_, pick) {
      const call = underWay[pick % underWay.length];
      if (call?.reply) counts.lostReplies++;
      call?.reject(lost());
    },
    poll: ({ now }) => void now().refresh(),
    async reload(person) {
      counts.restored += person.items.size;
      isReliable = true;
      await person.load({ id: person.now().id });
      isReliable = false;
    },
    publish: () => server.drafts.get(first).status === 'open' && server.close(first, 'published'),
  };

  isReliable = false;
  for (const { kind, who, pick } of events) {
    await acts[kind](people[who], pick);
    await settled();
  }
  isReliable = true;
  while (underWay.length > 0) acts.answer(undefined, 0);
  for (let round = 0; round < 4; round++)
    for (const person of Object.values(people)) {
      while (person.now().editorClashes.length > 0) acts.decide(person, round + typed.length);
      await person.now().refresh();
    }

  expect(unseen, 'values that were overwritten unseen').toEqual([]);
  const kept = [...server.drafts.values()].flatMap(({ files }) => Object.values(files[WORDS]));
  const accounted = new Set([...kept, ...givenUp.ann, ...givenUp.bob]);
  expect(
    typed.filter((value) => !accounted.has(value)),
    'values that were lost',
  ).toEqual([]);
  for (const { now, items } of Object.values(people)) {
    expect([now().saveState, items.size]).toEqual(['saved', 0]);
    expect(server.drafts.get(now().id)).toMatchObject({ status: 'open', files: now().files });
  }
}

test('whatever is lost on the way, two editors end in step, and no value goes unless one of them saw it', async () => {
  const counts = { clashes: 0, lostReplies: 0, restored: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(event, { maxLength: 60, size: 'max' }), (events) => play(events, counts)),
    { seed: 20, numRuns: 400 },
  );
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(30);
});
