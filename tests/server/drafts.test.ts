import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { flat } from '../support/pictures';
import { page, promotion, staffAt, startStudio } from '../support/publishing';

const VIP = { 'pages/vip.json': page('VIP') };

test('a draft survives a restart, as it was typed', async () => {
  const { admin, anotherNode } = await startStudio();
  const edited = { 'pages/vip.json': { title: ' Half a ti\0', blocks: [{ type: 'image' }] } };
  const { id } = await admin.draft(edited);
  const after = await staffAt(await anotherNode(), 'demoeditor');
  expect((await after.value('draft', { id })).content.edited).toEqual(edited);
  expect(await after.value('drafts')).toMatchObject([
    { id, editors: ['demoadmin'], changedFiles: ['pages/vip.json'] },
  ]);
});

test('of two saves over one version, one is told of the other', async () => {
  const server = await startStudio();
  const editors = [server.admin, await staffAt(await server.anotherNode(), 'demoeditor')];
  const { id, version } = await server.admin.value('createDraft');
  const saves = editors.map((_, index) => ({
    id,
    version,
    saveId: `s${index}`,
    files: { 'pages/vip.json': page(`By ${index}`) },
  }));
  const replies = await Promise.all(editors.map((each, index) => each.value('saveDraft', saves[index])));
  const won = replies.findIndex(({ saved }) => saved);
  expect(replies[1 - won]).toMatchObject({ saved: false, draft: { content: { edited: saves[won].files } } });

  await editors[1 - won].save(replies[1 - won].draft, { 'pages/more.json': page('More') });
  const repeat = await editors[won].value('saveDraft', saves[won]);
  expect([repeat.saved, repeat.draft.changedFiles]).toEqual([true, ['pages/more.json', 'pages/vip.json']]);
});

test('a repeat of the call that makes a draft makes no second one', async () => {
  const { admin } = await startStudio();
  const id = randomUUID();
  for (let time = 0; time < 2; time++) expect(await admin.value('createDraft', { id })).toMatchObject({ id });
  expect(await admin.value('drafts')).toHaveLength(1);
});

test('a draft takes in a folder edit of other values, and flags one of the same value', async () => {
  const { admin, change } = await startStudio({ 'theme.json': { brand: '#e11d48' } });
  const { id } = await admin.draft({ 'theme.json': { brand: '#1d4ed8' } });
  await change('demo', { 'theme.json': { brand: '#e11d48', cardRadius: 2 } });
  expect(await admin.value('draft', { id })).toMatchObject({
    clashes: [],
    content: { edited: { 'theme.json': { brand: '#1d4ed8', cardRadius: 2 } } },
  });
  await change('demo', { 'theme.json': { brand: '#15803d' } });
  expect((await admin.value('draft', { id })).clashes).toMatchObject([
    { mine: '#1d4ed8', theirs: '#15803d' },
  ]);
});

test('a closed draft takes no more edits and is swept, and one with work in it stays', async () => {
  const server = await startStudio();
  const [kept, discarded] = [await server.admin.draft(VIP), await server.admin.draft(VIP)];
  await server.admin.value('createDraft');
  await server.admin.value('discardDraft', { id: discarded.id });
  const { version } = await server.admin.value('draft', { id: discarded.id });
  expect(await server.admin.value('saveDraft', { id: discarded.id, version, files: VIP })).toMatchObject({
    saved: false,
    draft: { status: 'discarded' },
  });
  expect(await server.admin.outcome('publishDraft', { id: discarded.id, version })).toBe('draft_closed');

  server.clock.now += 31 * 86_400_000;
  await server.runJobs();
  const admin = await staffAt(server);
  expect(await admin.value('drafts')).toMatchObject([{ id: kept.id }]);
  expect(await admin.outcome('draft', { id: discarded.id })).toBe('draft_unknown');
});

test('a draft reaches nothing but the site files', async () => {
  const { admin } = await startStudio({ 'operations.json': { botCheck: { provider: 'none' } } });
  const { id, version, content } = await admin.value('createDraft');
  expect(content.live).toEqual({});
  const names = [
    ...[
      'tenant.json',
      'operations.json',
      'jurisdiction.json',
      'catalogue.csv',
      'catalogue.json',
      'Theme.json',
    ],
    ...[
      '../other/theme.json',
      'pages/../operations.json',
      'pages/..\\x.json',
      '/etc/passwd',
      'pages//x.json',
    ],
    ...[
      'assets/../tenant.json',
      'assets/run.html',
      'assets/.hidden.png',
      'content/other.json',
      'locales/a/b.json',
    ],
    ...[
      '_group/theme.json',
      'rollouts/a/theme.json',
      'constructor',
      'pages/a\0.json',
      `pages/${'x'.repeat(300)}.json`,
    ],
  ];
  for (const name of names)
    expect([name, await admin.outcome('saveDraft', { id, version, files: { [name]: {} } })]).toEqual([
      name,
      name.includes('.') ? 'not_a_site_file' : 'invalid_field',
    ]);
});

test("a draft reaches no other brand's drafts, files or revisions", async () => {
  const picture = await flat().png().toBuffer();
  const server = await startStudio({}, { other: { 'assets/secret.png': picture } });
  const [{ admin, served }, other] = [server, await staffAt(server, 'demoadmin', 'other')];
  const theirs = await other.value('createDraft');
  const { id, version } = await admin.value('createDraft');
  for (const key of [theirs.content.live['assets/secret.png'], '../x.png', 7])
    expect(await admin.outcome('saveDraft', { id, version, files: { 'assets/a.png': key } })).toBe(
      'asset_unknown',
    );
  expect(await admin.outcome('draft', { id: theirs.id })).toBe('draft_unknown');
  expect(await admin.outcome('restoreRevision', { revision: served('other').revision })).toBe(
    'revision_unknown',
  );
});

test('a problem in a private file does not quote it', async () => {
  const { admin, change } = await startStudio();
  await change('demo', { 'operations.json': { regions: { blockedIps: ['a secret'] } } });
  const { problems } = await admin.draft(VIP);
  expect(problems).toMatchObject([{ severity: 'error', file: 'operations.json', isNew: false }]);
  expect(JSON.stringify(problems)).not.toContain('secret');
});

test('whatever shape a file is given, the answer names the fault', async () => {
  const { admin } = await startStudio({
    'theme.json': { brand: '#e11d48' },
    'content/promotions.json': [promotion('a')],
    'locales/en.json': { 'nav.home': 'Start' },
    'whitelabel.json': [{ modId: 'VIP3', enabled: '0' }],
    ...VIP,
  });
  const deep = JSON.parse('['.repeat(50) + ']'.repeat(50));
  const files = [...Object.keys(await admin.live()), 'theme.css', 'layout.json', 'register.json'];
  for (const file of files)
    for (const value of [7, 'text', true, [null], { tree: 1, own: 1, 'nav.home': [] }, deep]) {
      const { id, version } = await admin.value('createDraft');
      const { errorCode, value: saved } = await admin.call('saveDraft', {
        id,
        version,
        files: { [file]: value },
      });
      const outcome = errorCode ?? (await admin.outcome('publishDraft', saved.draft));
      expect([file, value, outcome]).toEqual([
        file,
        value,
        expect.stringMatching(/^(site_file_malformed|draft_has_errors)$/),
      ]);
    }
});

test('a large save is read only for staff, and has a limit', async () => {
  const { admin } = await startStudio();
  const { id, version } = await admin.value('createDraft');
  const save = (bytes) => ({
    id,
    version,
    files: { 'pages/long.json': page('Long', [{ type: 'richText', html: 'x'.repeat(bytes) }]) },
  });
  expect(await admin.outcome('saveDraft', save(200_000), { authorization: 'Bearer nobody' })).toBe(
    'staff_signed_out',
  );
  expect(await admin.call('saveDraft', save(9 * 2 ** 20))).toMatchObject({
    status: 413,
    message: expect.stringContaining('8192'),
  });
  expect(await admin.outcome('saveDraft', save(200_000))).toBe('ok');
});
