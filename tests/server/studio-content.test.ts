import { expect, test } from 'vitest';
import { launchChecklist } from '@/cli/launch-checklist';
import { contentFilesOf } from '@/client/features/studio/office/content/content-lists';
import { newItem } from '@/client/features/studio/office/form/new-value';
import { newPage } from '@/client/features/studio/office/pages/site/starting-layouts';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { problemText } from '@/shared/site/problem-text';
import { slotOf } from '@/shared/site/slot';
import { startBrand, visitor } from '../support/visitor';

async function startEditing(settings) {
  const server = await startBrand(settings);
  const staff = visitor(server);
  await staff.call('staffLogin', { username: 'demoadmin', password: DEMO_PASSWORD });
  const info = (await staff.call('studio')).value;
  async function draftOf(files) {
    const { id, version } = (await staff.call('createDraft')).value;
    return (await staff.call('saveDraft', { id, version, files })).value.draft;
  }
  return { server, staff, info, draftOf };
}

test('copying the built-in content into the brand changes nothing for visitors, in any language', async () => {
  const { server, staff, info, draftOf } = await startEditing();
  const read = (language) =>
    Promise.all(
      ['announcements', 'infoPages', 'helpCentre'].map(
        async (name) => (await visitor(server).call(name, {}, { language })).value,
      ),
    );
  const before = [await read('en'), await read('pt-BR')];
  expect(before[0][0].banners.length).toBeGreaterThan(3);
  expect(before[0][0].promotions.length).toBeGreaterThan(3);
  expect(before[0]).not.toEqual(before[1]);

  const files = { ...info.defaults, 'layout.json': undefined };
  files['content/help.json'] = info.builtInItems['content/help.json'].items;
  files['content/banners.json'] = [
    ...files['content/banners.json'],
    ...info.builtInItems['content/banners.json'].items,
  ];
  const { id, version, problems, changedFiles } = await draftOf(files);
  expect(problems).toEqual([]);
  expect(changedFiles).toHaveLength(8);
  expect(await staff.outcome('publishDraft', { id, version })).toBe('ok');
  expect([await read('en'), await read('pt-BR')]).toEqual(before);

  // A copy is not the brand's own legal text, and the one about play money must go before launch.
  expect((await launchChecklist(server.registry.byId('demo'), {})).terms).toEqual([
    expect.stringContaining('The default "terms" article'),
    expect.stringContaining('The default "privacy" article'),
    expect.stringContaining('content/announcements.json has a copy'),
    expect.stringContaining('content/help.json has a copy'),
    ...['promotions', 'missions', 'vip', 'points'].map(() =>
      expect.stringContaining('has the amounts of the built-in play-money offers'),
    ),
  ]);
});

test('the defaults are the built-in content, also where the brand has its own', async () => {
  const own = { id: 'own', type: 'special', title: 'Own', summary: 'Ours' };
  const { info } = await startEditing({ files: { 'content/promotions.json': [own] } });
  expect(info.defaults['content/promotions.json'].map(({ id }) => id)).toContain('welcome');
  expect(info.defaults['content/help.json']).toBeUndefined();
});

test("problems are put in a marketer's words", async () => {
  const { info, draftOf } = await startEditing();
  const textsOf = async (files) =>
    (await draftOf(files)).problems.map((problem) => problemText(problem, info.schemas, files));
  const page = (...blocks) => ({ 'pages/a.json': { title: 'A', blocks } });
  const cases = [
    [{ 'content/banners.json': [{ text: 'No heading' }] }, 'A banner needs “Heading” or “Picture”.'],
    [
      { 'content/banners.json': [{ title: 'A', startsAt: '2030-02-01', endsAt: '2030-01-01' }] },
      'It ends before it starts, so it would never show.',
    ],
    [
      { 'content/banners.json': [{ image: 'gone.jpg', alt: '' }] },
      '"gone.jpg" is not in the library. Choose another file.',
    ],
    [{ 'content/help.json': [{ id: 'a', title: 'A' }] }, 'Fill this in.'],
    [
      { 'content/vip.json': [{ id: 'a', validBet: '1,5' }] },
      '"1,5" is not an amount. Write digits and at most one point, such as "1000.50".',
    ],
    [
      {
        'content/promotions.json': [
          { id: 'a', type: 'daily', offer: { kind: 'redEnvelope', min: '5', max: '1', perDay: 1 } },
        ],
      },
      'It is below “Smallest amount”.',
    ],
    [
      { 'content/promotions.json': [{ id: 'a', type: 'daily', title: 'A' }] },
      'A promotion with no “Offer” needs “Summary”.',
    ],
    [page({ type: 'hotGames', limit: 'ten' }), 'Write a whole number.'],
    [page({ type: 'hotGames', limit: 99 }), 'Write a number from 1 to 36.'],
    [page({ type: 'hero' }), 'The block has no “Heading”, “Text” or “Picture”.'],
    [page({ type: 'video' }), 'Choose a video file, or give the address of one on YouTube or Vimeo.'],
  ];
  for (const [files, text] of cases) expect.soft(await textsOf(files)).toEqual([text]);
});

test('a new banner, popup, announcement or article can be published as it is', async () => {
  const { info, draftOf } = await startEditing();
  const files = Object.fromEntries(
    ['banners', 'popups', 'announcements', 'help'].map((name) => {
      const file = `content/${name}.json`;
      return [file, [newItem(slotOf(info.schemas.files[file]), [])]];
    }),
  );
  expect(await draftOf(files)).toMatchObject({ problems: [], changedFiles: Object.keys(files).sort() });
});

test('any other new item has errors only at the fields that it lacks', async () => {
  const { info, draftOf } = await startEditing();
  const lacking = [];
  for (const {
    file,
    path: [key],
    slot,
  } of contentFilesOf(info.schemas).flatMap(({ lists }) => lists)) {
    const items = [newItem(slot, [])];
    const { problems } = await draftOf({ [file]: key ? { ...info.defaults[file], [key]: items } : items });
    lacking.push(...problems.map(({ path }) => `${file} ${path.join('.')}`));
  }
  expect(lacking.sort()).toEqual([
    'content/missions.json 0.target',
    'content/points.json items.0.points',
    'content/promotions.json 0.summary',
    'content/vip.json 0.validBet',
  ]);
  const mission = { ...newItem(slotOf(info.schemas.files['content/missions.json']), []), target: '5' };
  expect((await draftOf({ 'content/missions.json': [mission] })).problems).toMatchObject([
    { path: [0, 'amount'] },
  ]);
});

test('sample text is warned of at its field, in any language, until it is changed or published', async () => {
  const { staff, info, draftOf } = await startEditing();
  const warned = async (page) =>
    (await draftOf({ 'pages/a.json': page })).problems.map(
      ({ severity, path }) => `${severity} ${path.join('.')}`,
    );
  const campaign = newPage('campaign', 'Autumn', info.blockSamples);
  const all = await warned(campaign);
  expect(all).toContain('warning blocks.2.items.0.question');
  expect(all).toContain('warning blocks.2.items.1.answer');
  expect(all).not.toContain('warning blocks.0.title');
  expect(info.blockSamples.image).toEqual({});

  const hero = {
    type: 'hero',
    title: { en: info.blockSamples.hero.title, de: 'Herbst' },
    text: 'How it works',
  };
  const page = {
    title: 'A',
    blocks: [{ type: 'columns', columns: [[hero], [{ type: 'hero', title: 'Ours' }]] }],
  };
  expect(await warned(page)).toEqual(['warning blocks.0.columns.0.0.title']);
  const { id, version } = await draftOf({ 'pages/a.json': page });
  expect(await staff.outcome('publishDraft', { id, version })).toBe('ok');
  expect(await warned({ ...page, title: 'B' })).toEqual([]);
});

test("games and vendors are found by name in the brand's catalogue", async () => {
  const { staff } = await startEditing();
  const find = async (input) => (await staff.call('catalogueChoices', input)).value;
  const [game, ...others] = await find({});
  expect(others).toHaveLength(29);
  expect(await find({ value: game.value })).toEqual([game]);
  expect(await find({ search: game.label })).toContainEqual(game);
  expect(await find({ value: 'no such code' })).toEqual([]);
  const [vendor] = await find({ list: 'vendors', search: game.detail.toUpperCase() });
  expect(vendor.label).toBe(game.detail);
  expect(await find({ list: 'vendors', value: vendor.value })).toEqual([vendor]);
});
