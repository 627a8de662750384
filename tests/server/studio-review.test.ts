import { expect, test } from 'vitest';
import { TASKS } from '@/server/app/tasks';
import { brand, family } from '../support/families';
import { page, staffAt, startStudio } from '../support/publishing';
import { startServer } from '../support/server';
import { takeUp } from '../support/staff';

test('a revision is compared with the live site', async () => {
  const { admin, served } = await startStudio({ 'theme.json': { brand: '#112233' } });
  const first = served().revision;
  await admin.publish({ 'theme.json': { brand: '#445566' }, 'pages/vip.json': page('VIP') });

  expect(await admin.value('revisionFiles', { revision: first })).toEqual({
    live: await admin.live(),
    version: expect.any(String),
    leavesFamily: false,
    restored: { 'theme.json': { brand: '#112233' }, 'pages/vip.json': null },
  });
  expect((await admin.call('revisionFiles', { revision: 'unheard-of' })).errorCode).toBe('revision_unknown');
});

test("a family's draft names the values that a brand overrides, to the family's staff alone", async () => {
  const server = await startServer(
    {
      _group: family({ 'theme.json': { brand: '#112233' }, 'theme.css': 'a { color: red }' }),
      demo: brand('demo', { 'theme.json': { accent: '#00aa00' }, 'theme.css': 'b { color: red }' }),
      own: brand('own', { 'theme.json': { brand: '#aa0000', cardRadius: 2 } }),
    },
    { sandbox: true },
  );
  const invited = { tenantId: '_group', username: 'gina', role: 'editor', nowMs: server.clock.now };
  const gina = await takeUp(server, (await TASKS.inviteStaff(server.db, invited)).path, {
    host: 'demo.example',
  });
  const { id, version } = (await gina.call('createDraft', { site: '_group' })).value;
  const files = {
    'theme.json': { brand: '#445566' },
    'theme.css': { own: 'a { color: blue }' },
    'pages/vip.json': page('VIP', [{ type: 'richText', html: '<p onclick="x">Hi<br></p>' }]),
  };
  await gina.call('saveDraft', { id, version, files });

  expect((await gina.call('draftReach', { id })).value).toEqual([
    { id: 'demo', overridden: [] },
    { id: 'own', overridden: [{ file: 'theme.json', path: ['brand'], was: '#445566', value: '#aa0000' }] },
  ]);
  const admin = await staffAt(server);
  expect((await admin.call('draftReach', { id })).errorCode).toBe('draft_unknown');
  expect((await admin.call('revisionFiles', { site: '_group', revision: 'any' })).errorCode).toBe(
    'site_unknown',
  );
});
