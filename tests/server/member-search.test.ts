import { expect, test } from 'vitest';
import { rowsOf } from '../support/database';
import { visitor } from '../support/visitor';
import { startWallets } from '../support/wallets';

async function start(names) {
  const server = await startWallets({
    register: { fullname: { enabled: true }, payeeName: { enabled: true } },
  });
  const people = {};
  for (const [username, fullname] of Object.entries(names)) {
    people[username] = await server.join(username);
    expect(await people[username].outcome('updateProfile', { fullname })).toBe('ok');
  }
  const found = async (search, pageNum = 1) =>
    (await server.admin.call('findMembers', { search, pageNum })).value.map(({ account }) => account);
  return Object.assign(server, { people, found });
}

test('a name is found in any case, spelling, order and script, and by any part', async () => {
  const { found } = await start({
    viet: 'Nguyễn Văn Đức',
    irish: 'Siobhán O’Brien-Smith',
    russian: 'Пётр Иванов',
    greek: 'Νίκος Παππάς',
    turkish: 'Işıl İnce',
    chinese: '王小明',
    korean: '김민준',
    thai: 'สมชาย ใจดี',
    persian: 'علی\u200cرضا محمدی',
  });
  const searches = {
    viet: ['Nguyễn Văn Đức', 'NGUYỄN VĂN ĐỨC'.normalize('NFD'), 'nguyen van duc', ' đức  nguyễn ', 'guye'],
    irish: ["o'brien smith", 'OBRIEN', '\u200esiobhan'],
    russian: ['ИВАНОВ петр'],
    greek: ['ΠΑΠΠΑΣ'],
    turkish: ['IŞIL ince'],
    chinese: ['小明', '王'],
    korean: ['민준'],
    thai: ['สมชาย'],
    persian: ['علیرضا'],
  };
  for (const [account, typed] of Object.entries(searches))
    for (const search of typed) expect(await found(search), search).toEqual([account]);
  for (const search of ['nguyen smith', '/', '%', '_', '\\']) expect(await found(search), search).toEqual([]);
});

test('the very username comes first, then the very name, then its words in order', async () => {
  const { found } = await start({ aaa: 'Lima Ana', bbb: 'Mariana Lima', ccc: 'Ana Lima', lima: 'Rui Costa' });
  expect(await found('ana lima')).toEqual(['ccc', 'bbb', 'aaa']);
  expect((await found('lima'))[0]).toBe('lima');
});

test("names given at registration are found, the bank account holder's too", async () => {
  const server = await start({});
  await visitor(server).register('newcomer', { fullname: 'José Conceição', payeeName: 'J. Tavares' });
  expect([await server.found('jose conceicao'), await server.found('TAVARES')]).toEqual([
    ['newcomer'],
    ['newcomer'],
  ]);
  const { value } = await server.admin.call('findMembers', { search: 'newcomer' });
  expect(value).toMatchObject([{ name: 'José Conceição' }]);
});

test('a name from before the upgrade is found once a node has started, and an erased one is not', async () => {
  const { db, admin, people, found, anotherNode } = await start({ early: 'Zoë Müller' });
  await rowsOf(db, 'update members set name_key = null');
  await anotherNode();
  expect(await found('zoe muller')).toEqual(['early']);
  await admin.call('eraseMember', { memberId: people.early.id, reason: 'Her request' });
  expect(await found('zoe muller')).toEqual([]);
});

test('matches come in pages, with nobody left out or repeated', async () => {
  const { db, found } = await start({});
  await rowsOf(
    db,
    `insert into members (tenant_id, type, origin, account, account_key, avatar, invitation_code, created_at, name_key)
     select 'demo', 0, 'username', 'p' || n, 'p' || n, 'star', n, now(), '/maria silva/' from generate_series(1, 60) n`,
  );
  const pages = [await found('maria silva'), await found('maria silva', 2)];
  expect([pages[0].length, pages[1].length, new Set(pages.flat()).size]).toEqual([50, 10, 60]);
});
