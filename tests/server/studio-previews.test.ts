import { describe, expect, test } from 'vitest';
import { STAND_IN_READS } from '@/server/features/studio/preview/stand-in';
import { ENDPOINTS } from '@/shared/app/definitions';
import { rowsOf, tableNames } from '../support/database';
import { identity } from '../support/folders';
import { page, promotion, staffAt, startStudio } from '../support/publishing';
import { PASSWORD, visitor } from '../support/visitor';

const DAY_MS = 86_400_000;

const text = (html, more) => ({ type: 'richText', html, ...more });

const VIP = { 'pages/vip.json': page('VIP club', [text('<p>Secret offer <a href="/help">Help</a></p>')]) };

async function share(admin, draft, more = {}) {
  const { previewUrl, link } = await admin.value('sharePreview', { id: draft.id, days: 1, ...more });
  const { pathname, search } = new URL(previewUrl);
  return { link, path: pathname + search, token: pathname.split('/')[2] };
}

async function startShared(files = {}, edited = VIP, others = {}) {
  const server = await startStudio(files, others);
  const draft = await server.admin.draft(edited);
  const shared = await share(server.admin, draft);
  const open = (path = '', ...more) => server.get('demo.example', shared.path + path, ...more);
  return { ...server, ...shared, draft, open };
}

/** Apart from the server's own keys, each of which is made by the first read that needs it. */
async function everyRow(db) {
  const tables = (await tableNames(db))
    .filter((name) => name !== 'server_keys')
    .map(
      (name) => `select '${name}' as name, md5(string_agg(t::text, '' order by t::text)) from "${name}" t`,
    );
  return rowsOf(db, `${tables.join(' union all ')} order by 1`);
}

describe('a shared link', () => {
  test("shows the draft's page, keeps its links inside, and leaves the live site alone", async () => {
    const { open, get, path, token, admin, draft, db } = await startShared(
      { 'tenant.json': identity('demo', { analytics: { gtagId: 'G-ABC1234567' } }) },
      { ...VIP, 'layout.json': { redirects: [{ from: '/club', to: '/vip' }] } },
    );
    const { statusCode, body, headers } = await open('vip');
    expect(statusCode).toBe(200);
    expect(body).toContain('Secret offer');
    expect(body).toContain('These changes are not live yet.');
    expect(headers).toMatchObject({
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
      'x-robots-tag': 'noindex, nofollow',
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
    });
    expect(body).not.toMatch(/rel="canonical"|og:url|G-ABC1234567|\/brand\/mark\//);

    const links = [...body.matchAll(/<a [^>]*href="(\/[^"]*)"/g)].map(([, href]) => href);
    expect(links).toContain(`${path}help`);
    expect(links.filter((href) => !`${href}/`.startsWith(path))).toEqual([]);
    expect((await open('club?a=1')).headers.location).toBe(`${path}vip?a=1`);
    expect((await open('wps/pages/public?path=/vip')).json().value.title).toBe('VIP club');
    expect((await open('nowhere')).statusCode).toBe(404);
    expect((await get('demo.example', path.slice(0, -1))).statusCode).toBe(200);

    await admin.save(draft, { 'theme.json': { brand: '#123abc' } });
    expect((await open()).body).toContain('#123abc');
    expect((await get('demo.example')).body).not.toContain('#123abc');
    expect((await get('demo.example', '/vip')).statusCode).toBe(404);

    for (const table of ['preview_links', 'audit_events'])
      expect(JSON.stringify(await rowsOf(db, `select t::text from ${table} t`))).not.toContain(token);
  });

  test('is never written to the log', async () => {
    const { anotherNode, path, token } = await startShared();
    const node = await anotherNode({ logLevel: 'debug' });
    expect((await node.get('demo.example', `${path}vip`)).statusCode).toBe(200);
    await node.get('demo.example', `${path}wps/nothing`);
    expect(node.log.join()).toContain('/preview/:token');
    expect(node.log.join()).not.toContain(token);
  });

  test("refuses every write, every office call and every game, and ignores a member's session", async () => {
    const server = await startShared();
    const member = visitor(server);
    await member.call('sandboxMember', { username: 'anna1234', password: PASSWORD, role: 'member' });
    expect((await member.call('memberInfo')).value.account).toBe('anna1234');
    const before = await everyRow(server.db);

    const send = ({ method, path }, token = member.token) =>
      server.app.inject({
        method,
        url: server.path + path.slice(1).replace(/{\w+}/g, 'x'),
        cookies: member.cookies,
        headers: { host: 'demo.example', authorization: `Bearer ${token}` },
      });
    for (const [name, endpoint] of Object.entries(ENDPOINTS)) {
      if (endpoint.method === 'GET' && !endpoint.staff && !name.startsWith('launch') && name !== 'outbox')
        continue;
      const reply = await send(endpoint, endpoint.staff && server.admin.token);
      expect([name, reply.statusCode, reply.json().errorCode]).toEqual([name, 403, 'preview_only']);
    }
    expect((await send(ENDPOINTS.memberInfo)).statusCode).toBe(401);
    expect(await everyRow(server.db)).toEqual(before);
  });

  test('works on its own brand only, until it expires or is turned off, or its draft is closed', async () => {
    const server = await startShared({}, VIP, { other: { 'tenant.json': identity('other') } });
    const { admin, draft, get, path, clock, db } = server;
    const statusOf = async (link) => (await get('demo.example', link.path)).statusCode;
    expect((await get('other.example', path)).statusCode).toBe(404);
    const stranger = await staffAt(server, 'demoadmin', 'other');
    expect(await stranger.outcome('sharePreview', { id: draft.id, days: 1 })).toBe('draft_unknown');
    expect(await stranger.outcome('revokePreview', { id: draft.id, link: server.link.id })).toBe(
      'draft_unknown',
    );
    expect(await stranger.outcome('previewSite', { draft: draft.id })).toBe('draft_unknown');
    expect(await stranger.outcome('previewSite', { site: 'demo' })).toBe('site_unknown');

    const [revoked, lasting] = [
      await share(admin, draft),
      await share(admin, draft, { days: 7, page: '/vip' }),
    ];
    expect(lasting.path).toBe(`/preview/${lasting.token}/vip`);
    await admin.value('revokePreview', { id: draft.id, link: revoked.link.id });
    expect([await statusOf(server), await statusOf(revoked)]).toEqual([200, 404]);
    expect(await admin.value('previewLinks', { id: draft.id })).toHaveLength(2);

    clock.now += DAY_MS;
    expect((await get('demo.example', path)).body).toContain('The link has expired');
    await server.runJobs();
    expect(await rowsOf(db, 'select token_hash from preview_links')).toEqual([
      { token_hash: lasting.link.id },
    ]);
    expect(await statusOf(lasting)).toBe(200);

    const later = await staffAt(server);
    await later.value('discardDraft', { id: draft.id });
    expect(await statusOf(lasting)).toBe(404);
    expect(await later.outcome('sharePreview', { id: draft.id, days: 1 })).toBe('draft_closed');
  });

  test('works during maintenance, and obeys a region block even then', async () => {
    const { open, get } = await startShared({
      'tenant.json': identity('demo', { maintenance: { enabled: true } }),
      'operations.json': { regions: { blockedRanges: ['203.0.113.0/24'] } },
    });
    expect((await get('demo.example')).statusCode).toBe(503);
    expect((await open('vip')).body).toContain('Secret offer');
    for (const path of ['vip', 'wps/pages/public?path=/vip']) {
      const { statusCode, body } = await open(path, {}, '203.0.113.9');
      expect([statusCode, body.includes('Secret offer')]).toEqual([451, false]);
    }
  });

  test("leaves a brand's own pages and redirects under /preview working", async () => {
    const { get } = await startStudio({
      'pages/preview.json': page('Previews'),
      'pages/preview/the-cup-final-of-2027.json': page('The final'),
      'layout.json': { redirects: [{ from: '/preview/old/one', to: '/preview' }] },
    });
    const paths = ['/preview', '/preview/the-cup-final-of-2027', '/preview/old/one'];
    const replies = await Promise.all(paths.map((path) => get('demo.example', path)));
    expect(replies.map(({ statusCode }) => statusCode)).toEqual([200, 200, 301]);
  });
});

describe('the canvas', () => {
  const VIP_CALL = { name: 'page', input: { path: '/vip' } };

  async function blocksOf(admin, subject, call = VIP_CALL) {
    const { answers, shows } = await admin.value('previewSite', { ...subject, calls: [call] });
    return { shows, blocks: answers[0].value?.blocks, refusal: answers[0].refusal?.errorCode };
  }

  test('is the only page that can be framed, and only by its own origin', async () => {
    const { get } = await startStudio();
    const ancestorsOf = async (path) =>
      /frame-ancestors (.*)/.exec((await get('demo.example', path)).headers['content-security-policy'])[1];
    expect(await Promise.all(['/office/canvas', '/office/studio', '/'].map(ancestorsOf))).toEqual([
      "'self'",
      "'none'",
      "'none'",
    ]);
  });

  test('shows unsaved files, a draft, an old revision or the live site', async () => {
    const vip = (word) => ({ 'pages/vip.json': page('VIP', [text(word)]) });
    const { admin, served } = await startStudio(vip('old'));
    const { revision } = served();
    await admin.publish(vip('live'));
    const { id: draft } = await admin.draft(vip('saved'));
    const words = [];
    for (const subject of [{ revision }, {}, { draft }, { draft, files: vip('typed') }])
      words.push((await blocksOf(admin, subject)).blocks[0].html);
    expect(words).toEqual(['old', 'live', 'saved', 'typed']);
    expect(await admin.outcome('previewSite', { files: { 'operations.json': {} } })).toBe('not_a_site_file');
  });

  test("shows a family's site in place of the brand's own values, only when asked to", async () => {
    const vip = (word) => ({ 'pages/vip.json': page('VIP', [text(word)]) });
    const server = await startStudio(
      {
        'tenant.json': identity('demo', { extends: '_north', $unset: ['pages/club.json'] }),
        'theme.json': { brand: '#112233' },
        ...vip('brand'),
      },
      {
        _group: { 'tenant.json': {}, 'pages/club.json': page('Club', [text('club')]), ...vip('group') },
        _north: { 'tenant.json': { extends: '_group' }, 'layout.json': { landing: [text('north')] } },
      },
    );
    await server.admin.publish(vip('published'));
    const admin = await staffAt(server, 'demoadmin@_group');
    const files = { 'theme.json': { brand: '#123abc' }, ...vip('typed') };
    const seen = async (familyOnTop) => {
      const calls = [
        VIP_CALL,
        { name: 'page', input: { path: '/club' } },
        { name: 'page', input: { path: '/' } },
      ];
      const { answers, look, shows } = await admin.value('previewSite', {
        site: '_group',
        files,
        familyOnTop,
        calls,
        withLook: true,
      });
      return [shows, look.themeCss.includes('#123abc'), ...answers.map(({ value }) => value?.blocks[0].html)];
    };
    expect(await seen(true)).toEqual(['all', true, 'typed', 'club', undefined]);
    expect(await seen(false)).toEqual(['all', false, 'published', undefined, 'north']);
  });

  test('leaves out what has errors, and keeps every block in its place', async () => {
    const { admin } = await startStudio({ 'theme.json': { brand: '#112233' } });
    const columns = [[text('left')], [{ type: 'faq' }, text('right')]];
    const blocks = [
      { type: 'nonsense' },
      text('kept', { style: { width: 'huge' } }),
      { type: 'columns', columns },
    ];
    const files = { 'pages/vip.json': { blocks }, 'theme.json': { brand: '#12', accent: '#00aa00' } };

    const shown = await blocksOf(admin, { files });
    const placeholder = expect.stringContaining('once it is complete');
    expect(shown).toMatchObject({
      shows: 'validPart',
      blocks: [
        { place: '0', html: placeholder },
        { place: '1', html: 'kept' },
        {
          columns: [
            [{ place: '2.columns.0.0' }],
            [{ html: placeholder }, { place: '2.columns.1.1', html: 'right' }],
          ],
        },
      ],
    });
    const cssOf = async (subject) =>
      (await admin.value('previewSite', { ...subject, withLook: true })).look.themeCss;
    expect(await cssOf({ files })).toBe(
      await cssOf({ files: { 'theme.json': { brand: '#112233', accent: '#00aa00' } } }),
    );
  });

  test('answers for a persona that has no account, and stores nothing', async () => {
    const blocks = [text('everyone'), text('members', { when: { audience: ['member'] } })];
    const { admin, db } = await startStudio({
      'pages/vip.json': page('VIP', blocks),
      'content/promotions.json': [promotion('spring')],
    });
    const before = await everyRow(db);
    const own = { ...VIP_CALL, name: 'memberPage' };
    expect((await blocksOf(admin, { persona: 'member' }, own)).blocks).toHaveLength(2);
    expect((await blocksOf(admin, { persona: 'agent' }, own)).blocks).toHaveLength(1);
    expect((await blocksOf(admin, { persona: 'guest' }, own)).refusal).toBe('not_signed_in');

    // A form needs its picture puzzle to look as it does, and that is stored, as any visitor's is.
    const calls = Object.keys(ENDPOINTS)
      .filter((name) => name !== 'captcha')
      .map((name) => ({
        name,
        input: name === 'memberPage' ? own.input : {},
      }));
    const outcomes = {};
    while (calls.length > 0) {
      const some = calls.splice(0, 100);
      const { answers } = await admin.value('previewSite', { persona: 'agent', calls: some });
      some.forEach(({ name }, index) => (outcomes[name] = answers[index].refusal?.errorCode ?? 'ok'));
    }
    expect(STAND_IN_READS.filter((name) => !['ok', 'not_available'].includes(outcomes[name]))).toEqual([]);
    expect(outcomes).toMatchObject({
      announcements: 'ok',
      promotions: 'ok',
      downline: 'preview_no_account',
      deposit: 'preview_only',
      drafts: 'preview_only',
    });
    expect(await everyRow(db)).toEqual(before);
  });
});
