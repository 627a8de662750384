import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { compileTenant } from '@/server/tenants/compile/compile-tenant';
import { STILL_MS } from '@/server/tenants/serving/missing-files';
import { readStoredLayers } from '@/server/tenants/sources/stored-revisions';
import { rowsOf } from '../support/database';
import { brand, family, member, writeFolders } from '../support/families';
import { flag, identity } from '../support/folders';
import { flat } from '../support/pictures';
import { eventually } from '../support/postgres';
import { page, promotion, staffAt, startStudio } from '../support/publishing';

const THEME = { 'theme.json': { brand: '#e11d48', cardRadius: 4 } };
const BLUE = { 'theme.json': { brand: '#1d4ed8', cardRadius: 4 } };
const themeOf = ({ files }) => files['theme.json'];
const idsOf = ({ files }) => files['content/promotions.json'].map(({ id }) => id);

describe('publishing', () => {
  test('serves a draft only once it is published, on every node and after a restart', async () => {
    const { admin, served, anotherNode, get } = await startStudio(THEME);
    const [other, before] = [await anotherNode(), served().revision];
    const { id, version, startedFrom } = await admin.draft({ ...BLUE, 'pages/vip.json': page('VIP club') });
    expect([startedFrom, served().revision]).toEqual([before, before]);
    expect((await get('demo.example', '/vip')).statusCode).toBe(404);

    const { revision } = await admin.value('publishDraft', { id, version });
    expect(served().revision).toBe(revision);
    expect((await get('demo.example', '/vip')).body).toContain('VIP club');
    await eventually(() => other.registry.byId('demo').revision).toBe(revision);
    expect((await anotherNode()).registry.byId('demo').revision).toBe(revision);
    expect(await admin.value('publishDraft', { id, version })).toEqual({ revision });
    expect(await admin.history()).toMatchObject([
      { kind: 'publish', revision, author: 'demoadmin', isLive: true },
      { kind: 'folder', revision: before, isLive: false },
    ]);
    const { content } = await admin.value('auditLog', { kind: 'publishing' });
    expect(content.map(({ summary }) => summary)).toEqual([
      expect.stringContaining(`made revision ${revision}`),
    ]);
  });

  test('gives the revision that the same files have in a folder, and stores it whole', async () => {
    const logo = await flat().png().toBuffer();
    const { admin, served, db } = await startStudio(
      {
        'content/promotions.json': [promotion('a'), promotion('b'), promotion('c')],
        'whitelabel.json': [flag('PROMO3', '1', flag('VIP3', '1'))],
        'locales/pt_br.json': { nav: { home: 'Casa' } },
        'theme.css': '[data-part="header"] { opacity: 0.9 }',
        'pages/old.json': page('Old'),
        'assets/logo.png': logo,
      },
      {
        same: {
          'tenant.json': identity('demo', { domains: ['same.example'] }),
          'content/promotions.json': [promotion('c'), promotion('a', { en: 'A', 'pt-BR': 'Á' })],
          'whitelabel.json': [flag('PROMO3', '1', flag('VIP3', '0')), { modId: 'WINNERS3', enabled: '0' }],
          'theme.css': '[data-part="header"] { letter-spacing: 2px }',
          'assets/renamed.png': logo,
        },
      },
    );
    const revision = await admin.publish((live) => ({
      'content/promotions.json': [promotion('c'), promotion('a', { en: ' A ', 'pt-BR': 'Á' })],
      'whitelabel.json': {
        ...live['whitelabel.json'],
        enabled: { PROMO3: true, VIP3: false, WINNERS3: false },
      },
      'locales/pt-BR.json': null,
      'theme.css': { own: '[data-part="header"] { letter-spacing: 2px }' },
      'pages/old.json': null,
      'assets/logo.png': null,
      'assets/renamed.png': live['assets/logo.png'],
    }));
    const siteOf = ({ files, wording, assets, styleSheets }) => ({
      ...files,
      'tenant.json': 0,
      wording,
      assets,
      styleSheets,
    });
    expect(siteOf(served())).toEqual(siteOf(served('same')));
    const layers = await readStoredLayers(db, { tenantId: 'demo', revision });
    const again = await compileTenant('demo', layers, { definitions: DEFINITIONS });
    expect([again.tenant.revision, again.problems]).toEqual([revision, []]);
  });

  test('keeps the origin of each value that it does not change', async () => {
    const { admin, served } = await startStudio({
      'whitelabel.json': [flag('PROMO3', '1', flag('VIP3', '1'))],
    });
    await admin.publish((live) => ({
      'whitelabel.json': { ...live['whitelabel.json'], enabled: { PROMO3: true, VIP3: false } },
    }));
    expect(served().sourceLocations).toMatchObject({
      PROMO3: expect.stringMatching(/^whitelabel.json:/),
      VIP3: expect.stringMatching(/^demo \(published\)\/whitelabel.json:/),
    });
  });

  test('is blocked by an error, which names its field', async () => {
    const { admin, served } = await startStudio(THEME);
    const before = served().revision;
    const { id, version, problems } = await admin.draft({
      'content/promotions.json': [promotion('a'), promotion('b', 'B', { link: 'nowhere' })],
    });
    expect(problems).toMatchObject([
      {
        severity: 'error',
        file: 'content/promotions.json',
        path: [1, 'link'],
        isNew: true,
        brands: ['demo'],
      },
    ]);
    expect(await admin.outcome('publishDraft', { id, version })).toBe('draft_has_errors');
    const twice = await admin.draft({ 'content/promotions.json': [promotion('a'), promotion('a', 'Again')] });
    expect(await admin.outcome('publishDraft', twice)).toBe('draft_has_errors');
    expect([served().revision, (await admin.history()).length]).toEqual([before, 1]);
  });

  test("is blocked by a jurisdiction's rule", async () => {
    const { admin } = await startStudio({
      'tenant.json': identity('demo', { jurisdiction: 'custom' }),
      'jurisdiction.json': { id: 'X', name: 'Xanadu', forbids: ['signUpBonus'] },
    });
    const offer = { kind: 'signUp', amount: '10' };
    const draft = await admin.draft({
      'content/promotions.json': [promotion('welcome', 'Welcome', { offer })],
    });
    expect(draft.problems).toMatchObject([{ severity: 'error', message: expect.stringContaining('X') }]);
    expect(await admin.outcome('publishDraft', draft)).toBe('draft_has_errors');
  });

  test('lets one of two racing publishes win, and the other keeps its work', async () => {
    const { admin, served, anotherNode } = await startStudio(THEME);
    const second = await staffAt(await anotherNode());
    const colours = ['#1d4ed8', '#15803d'];
    const drafts = [];
    for (const [index, colour] of colours.entries())
      drafts.push(
        await admin.draft({
          'theme.json': { brand: colour, cardRadius: 4 },
          [`pages/p${index}.json`]: page('P'),
        }),
      );
    const outcomes = await Promise.all(
      [admin, second].map((each, index) => each.outcome('publishDraft', drafts[index])),
    );
    expect(outcomes.toSorted()).toEqual(['draft_changed', 'ok']);

    const lost = outcomes.indexOf('draft_changed');
    const kept = await admin.value('draft', { id: drafts[lost].id });
    const clash = { file: 'theme.json', path: ['brand'] };
    expect(kept.clashes).toEqual([{ ...clash, mine: colours[lost], theirs: colours[1 - lost] }]);
    expect(await admin.outcome('publishDraft', kept)).toBe('draft_clashes');
    const saved = await admin.save(kept, { 'pages/more.json': page('More') });
    expect(saved.clashes).toHaveLength(1);
    await admin.value('publishDraft', await admin.save(saved, {}, { settled: [clash] }));
    expect(themeOf(served()).brand).toBe(colours[lost]);
    expect(Object.keys(served().files).filter((file) => file.startsWith('pages/'))).toHaveLength(3);
  });

  test('restores any revision, a folder edit too, and that can be undone in turn', async () => {
    const { admin, served, change } = await startStudio(THEME);
    const revisions = [served().revision, await admin.publish({ ...BLUE, 'pages/vip.json': page('VIP') })];
    await change('demo', { 'content/promotions.json': [promotion('a')] });
    revisions.push(served().revision);
    for (const revision of [0, 2, 1, 0].map((index) => revisions[index])) {
      expect(await admin.value('restoreRevision', { revision })).toEqual({ revision });
      expect(served().revision).toBe(revision);
    }
    expect((await admin.history()).map(({ kind }) => kind).join()).toBe(
      'rollback,rollback,rollback,rollback,folder,publish,folder',
    );
    expect(await admin.value('siteHistoryEntry', { position: 2 })).toEqual({
      before: THEME,
      after: { ...BLUE, 'pages/vip.json': page('VIP') },
      isFirst: false,
    });
    expect(await admin.outcome('restoreRevision', { revision: 'abc' })).toBe('revision_unknown');
  });

  test('does not restore over a publish that its list of changes did not show', async () => {
    const { admin, served } = await startStudio(THEME);
    const { revision } = served();
    await admin.publish(BLUE);
    const seen = await admin.value('revisionFiles', { revision });
    const later = await admin.publish({ 'pages/vip.json': page('VIP') });
    expect(await admin.outcome('restoreRevision', { revision, version: seen.version })).toBe('site_changed');
    expect(served().revision).toBe(later);

    const { version } = await admin.value('revisionFiles', { revision });
    // The second is a repeat after a lost reply.
    for (let attempt = 0; attempt < 2; attempt++)
      expect(await admin.value('restoreRevision', { revision, version })).toEqual({ revision });
  });

  test('restores a revision that 0.1.0 stored, without its files as they were written', async () => {
    const { admin, served, db } = await startStudio({
      'assets/a.png': await flat().png().toBuffer(),
      'content/promotions.json': [promotion('a', 'A', { image: 'a.png', alt: 'A' })],
      'whitelabel.json': [flag('VIP3', '0')],
      'locales/en.json': { 'nav.home': 'Start' },
    });
    const { revision } = served();
    await rowsOf(db, 'update tenant_revisions set file_keys = null');
    await admin.publish((live) => Object.fromEntries(Object.keys(live).map((file) => [file, null])));
    expect(await admin.value('restoreRevision', { revision })).toEqual({ revision });
  });
});

describe('the later edit of a value wins', () => {
  test('a folder edit ends only the change of the same value, for good, and the history says so', async () => {
    const { admin, served, change, anotherNode } = await startStudio(THEME);
    await admin.publish({ 'theme.json': { brand: '#1d4ed8', cardRadius: 12 } });
    await change('demo', { 'theme.json': { brand: '#15803d', cardRadius: 4, density: 'compact' } });
    expect(themeOf(served())).toEqual({ brand: '#15803d', cardRadius: 12, density: 'compact' });
    expect((await admin.history())[0]).toMatchObject({
      kind: 'folder',
      revision: served().revision,
      lapsed: [{ file: 'theme.json', path: ['brand'], was: '#e11d48', value: '#1d4ed8' }],
    });
    await change('demo', THEME);
    expect(themeOf((await anotherNode()).registry.byId('demo'))).toEqual({
      brand: '#e11d48',
      cardRadius: 12,
    });
  });

  test('an order survives a new item in the folder, but not a new order', async () => {
    const { admin, served, change } = await startStudio({
      'content/promotions.json': [...'abc'].map((id) => promotion(id)),
    });
    await admin.publish({ 'content/promotions.json': [...'cab'].map((id) => promotion(id)) });
    await change('demo', { 'content/promotions.json': [...'abcd'].map((id) => promotion(id)) });
    expect(idsOf(served())).toEqual([...'cabd']);
    await change('demo', { 'content/promotions.json': [...'bacd'].map((id) => promotion(id)) });
    expect(idsOf(served())).toEqual([...'bacd']);
  });

  test('a file that is half saved, or missing for a moment, ends nothing', async () => {
    const picture = async (width) => flat(width).png().toBuffer();
    const folder = { ...THEME, 'assets/a.png': await picture(10), 'assets/b.png': await picture(20) };
    const { admin, served, change, directory, clock } = await startStudio(folder);
    const revision = await admin.publish((live) => ({ ...BLUE, 'assets/a.png': live['assets/b.png'] }));
    await change('demo', { 'theme.json': '{"brand": "#e1' });
    expect(await admin.outcome('createDraft')).toBe('site_unreadable');
    for (const file of ['theme.json', 'assets/a.png']) {
      await change('demo', folder);
      rmSync(join(directory, 'demo', file));
      await change('demo', {});
    }
    await change('demo', folder);
    expect([served().revision, (await admin.history()).length]).toEqual([revision, 2]);

    rmSync(join(directory, 'demo', 'theme.json'));
    await change('demo', {});
    expect(await admin.outcome('publishDraft', await admin.draft({ 'pages/vip.json': page('VIP') }))).toBe(
      'site_incomplete',
    );
    clock.now += STILL_MS;
    await change('demo', {});
    expect(themeOf(served())).toBeUndefined();
  });

  test("a node whose folder is older than the publisher's follows the publish, and ends nothing", async () => {
    const { admin, served, anotherNode, change } = await startStudio(THEME);
    const stale = await anotherNode({
      directory: writeFolders({ demo: { 'tenant.json': identity('demo'), ...THEME } }),
    });
    await change('demo', { 'theme.json': { brand: '#15803d', cardRadius: 4 } });
    const revision = await admin.publish(BLUE);
    await eventually(() => stale.registry.byId('demo').revision).toBe(revision);
    await change('demo', {});
    expect(served().revision).toBe(revision);
  });
});

describe('a family', () => {
  const startFamily = async (sister = {}) => {
    const server = await startStudio(brand('demo'), {
      _group: family({ ...THEME, 'pages/vip.json': page('VIP') }),
      sister: brand('sister', sister),
      outsider: THEME,
    });
    return { ...server, boss: await staffAt(server, 'demoadmin@_group') };
  };

  test("reaches each of its brands, below that brand's own values, and can be restored", async () => {
    const { admin, boss, served } = await startFamily({ 'theme.json': { brand: '#15803d' } });
    const colours = () => ['demo', 'sister', 'outsider'].map((id) => themeOf(served(id)).brand);
    await boss.publish(BLUE, '_group');
    expect(colours()).toEqual(['#1d4ed8', '#15803d', '#e11d48']);
    expect((await admin.history())[0]).toMatchObject({
      kind: 'family',
      title: '_group',
      revision: served().revision,
    });

    const [, before] = await admin.history();
    expect((await admin.value('revisionFiles', { revision: before.revision })).leavesFamily).toBe(true);

    const [, { revision }] = await boss.history('_group');
    expect(await boss.value('restoreRevision', { site: '_group', revision })).toEqual({ revision });
    expect(colours()).toEqual(['#e11d48', '#15803d', '#e11d48']);
  });

  test("does not end a brand's own published value, by a publish or by a folder edit", async () => {
    const { admin, boss, served, change } = await startFamily();
    await admin.publish(BLUE);
    await boss.publish({ 'theme.json': { brand: '#15803d', cardRadius: 8 } }, '_group');
    await change('_group', { 'theme.json': { brand: '#7e22ce', cardRadius: 4 } });
    expect(['demo', 'sister'].map((id) => themeOf(served(id)))).toEqual([
      { brand: '#1d4ed8', cardRadius: 8 },
      { brand: '#7e22ce', cardRadius: 8 },
    ]);
    expect((await boss.history('_group'))[0]).toMatchObject({
      kind: 'folder',
      lapsed: [{ path: ['brand'] }],
    });
  });

  test('cannot publish what breaks any one of its brands', async () => {
    const { boss, served } = await startFamily({
      'tenant.json': member('sister', { domainRoute: [{ domain: 'sister.example', page: 'vip' }] }),
    });
    const before = served().revision;
    const draft = await boss.draft({ 'pages/vip.json': null }, '_group');
    expect((await boss.value('draft', { id: draft.id, everyBrand: true })).problems).toMatchObject([
      { severity: 'error', brands: ['sister'], isNew: true },
    ]);
    expect(await boss.outcome('publishDraft', draft)).toBe('draft_has_errors');
    expect([served().revision, (await boss.history()).length]).toEqual([before, 1]);
  });

  test("is out of reach of a brand's own staff", async () => {
    const { admin, boss } = await startFamily();
    const { id, version } = await boss.draft(BLUE, '_group');
    for (const name of ['studio', 'drafts', 'createDraft', 'siteHistory'])
      for (const site of ['_group', 'sister', '../outsider'])
        expect(await admin.outcome(name, { site })).toBe('site_unknown');
    for (const name of ['draft', 'saveDraft', 'discardDraft', 'approveDraft', 'publishDraft'])
      expect(await admin.outcome(name, { id, version })).toBe('draft_unknown');
  });
});

describe('approval', () => {
  const REQUIRED = { ...THEME, 'operations.json': { studio: { requireApproval: true } } };

  test('takes an admin who has not edited the draft, and the next edit voids it', async () => {
    const server = await startStudio({ ...REQUIRED, ...brand('demo') }, { _group: family() });
    const [{ admin }, other] = [server, await staffAt(server, 'demoadmin@_group')];
    const reread = ({ id }) => admin.value('draft', { id });
    let draft = await admin.draft(BLUE);
    expect(await admin.outcome('publishDraft', draft)).toBe('approval_needed');
    expect(await admin.outcome('approveDraft', draft)).toBe('approval_own');
    await other.value('approveDraft', draft);
    draft = await admin.save(await reread(draft), { 'pages/late.json': page('Late') });
    expect(await admin.outcome('publishDraft', draft)).toBe('approval_needed');
    await other.value('approveDraft', draft);
    await admin.value('publishDraft', await reread(draft));
    expect((await admin.history())[0]).toMatchObject({ author: 'demoadmin', approvedBy: 'demoadmin@_group' });
  });

  test("is given by publishing an editor's draft, and makes a restore wait for it", async () => {
    const server = await startStudio(REQUIRED);
    const [{ admin, served }, editor] = [server, await staffAt(server, 'demoeditor')];
    const { revision } = served();
    const draft = await editor.draft(BLUE);
    expect(await editor.outcome('publishDraft', draft)).toBe('staff_role_needed');
    const published = await admin.value('publishDraft', draft);

    const { draft: id } = await admin.value('restoreRevision', { revision });
    expect(served().revision).toBe(published.revision);
    expect(await admin.value('draft', { id })).toMatchObject({
      name: 'Restore version 1',
      requiresApproval: true,
      content: { edited: THEME },
    });
    expect((await admin.history())[0]).toMatchObject({ editors: ['demoeditor'], approvedBy: 'demoadmin' });
  });
});
