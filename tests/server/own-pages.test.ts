import { describe, expect, test } from 'vitest';
import { firstVisitTo } from '@/server/features/support/public';
import { readSupportCode } from '@/shared/support/read-code';
import { globalsOf, routeFromGlobal } from '@/shared/support/storybook-link';
import { writeSupportCode } from '@/shared/support/write-code';
import { flag, identity } from '../support/folders';
import { load } from '../support/load';
import { flat } from '../support/pictures';
import { startServer } from '../support/server';
import { PASSWORD, visitor } from '../support/visitor';

const HOST = 'demo.example';
const text = (html, more) => ({ type: 'richText', html: `<p>${html}</p>`, ...more });
const page = (title, ...blocks) => ({ title, blocks });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const meta = (html, name) =>
  new RegExp(`<meta (?:name|property)="${name}" content="([^"]*)"`).exec(html)?.[1];
const titleOf = (html) => /<title>(.*?)<\/title>/.exec(html)[1];
const mainOf = (html) => /<main.*<\/main>/s.exec(html)[0];

async function startSite(files) {
  const server = await startServer({ demo: files }, { sandbox: true });
  const html = async (url, headers) => (await server.get(HOST, url, headers)).body;
  const signedIn = async (role) => {
    const { value } = await visitor(server).call('sandboxMember', {
      username: `a${role}`,
      password: PASSWORD,
      role,
    });
    return visitor(server, { token: value.token });
  };
  return { ...server, html, signedIn };
}

describe('a page in pages/', () => {
  test('is rendered once for each language, whatever its spelling, and never stands in for another', async () => {
    const { html, renders } = await startSite({
      'pages/vip-club.json': page(
        { en: 'VIP club', pt: 'Clube VIP' },
        { type: 'richText', html: { en: 'Perks', pt: 'Vantagens' } },
      ),
      'pages/guides/index.json': page('Guides', text('All guides')),
      ['pages/guides/Pôquer.json'.normalize('NFD')]: page('Poker', text('Five cards')),
    });
    for (const url of ['/vip-club', '/VIP-club/', '/vip-club?a=1'])
      expect(mainOf(await html(url))).toContain('Perks');
    const translated = await html('/vip-club?lang=pt-BR');
    expect(titleOf(translated)).toBe('Clube VIP · Brand demo');
    expect(mainOf(translated)).toMatch(/<h1[^>]*><bdi>Clube VIP.*Vantagens/s);
    expect(mainOf(await html('/guides'))).toContain('All guides');
    expect(mainOf(await html('/guides/p%C3%B4quer'))).toContain('Five cards');
    expect(renders).toEqual(['/vip-club', '/vip-club', '/guides', '/guides/pôquer']);
  });

  test('has its own description and share picture, as a built-in page can', async () => {
    const own = { title: '</title>"Ours"', description: 'Sixes & sevens', image: 'card.png' };
    const { html, get } = await startSite({
      'assets/card.png': await flat(1200, 630).png().toBuffer(),
      'pages/a.json': { ...own, blocks: [] },
      'layout.json': { builtInPages: { '/promotions': own } },
    });
    const usual = await html('/help');
    for (const shown of [await html('/a'), await html('/promotions')]) {
      expect(titleOf(shown)).toBe('&lt;/title&gt;&quot;Ours&quot; · Brand demo');
      expect([meta(shown, 'description'), meta(shown, 'og:description')]).toEqual(
        Array(2).fill('Sixes &amp; sevens'),
      );
      expect(meta(shown, 'og:image')).not.toBe(meta(usual, 'og:image'));
      const { pathname, search } = new URL(meta(shown, 'og:image').replaceAll('&amp;', '&'));
      expect((await get(HOST, pathname + search)).headers['content-type']).toBe('image/jpeg');
    }
  });

  test('is in the sitemap in the languages that a guest can open it in', async () => {
    const { html, get } = await startSite({
      'pages/pôquer.json': page('Poker'),
      'pages/brazil.json': { ...page('Brazil'), when: { languages: ['pt'] } },
      'pages/campaign.json': { ...page('Campaign'), noindex: true },
      'pages/club.json': { ...page('Club'), when: { audience: ['member'] } },
      'pages/later.json': { ...page('Later'), when: { startsAt: '2027-02-01' } },
      'layout.json': { builtInPages: { '/help': { noindex: true } } },
    });
    const sitemap = await html('/sitemap.xml');
    const languagesOf = (path) =>
      [...sitemap.matchAll(new RegExp(`hreflang="([^"]*)" href="[^"]*example${path}[?"]`, 'g'))].map(
        ([, tag]) => tag,
      );
    expect(['/p%C3%B4quer', '/brazil', '/campaign', '/club', '/later', '/help'].map(languagesOf)).toEqual([
      ['en', 'pt-BR', 'x-default'],
      ['pt-BR', 'x-default'],
      [],
      [],
      [],
      [],
    ]);
    expect(sitemap).toContain('/brazil?lang=pt-BR</loc>');
    expect((await get(HOST, '/brazil')).statusCode).toBe(404);
    const campaign = await html('/campaign');
    expect([meta(campaign, 'robots'), meta(campaign, 'og:title')]).toEqual(['noindex', 'Campaign']);
  });

  test('opens and closes on its dates, to the second, though it is cached', async () => {
    const when = { startsAt: '2027-01-15 13:00:10', endsAt: '2027-01-15 13:00:20' };
    const { get, clock } = await startSite({ 'pages/sale.json': { ...page('Sale', text('Today')), when } });
    const seen = [];
    for (const step of [9_999, 1, 9_999, 1]) {
      clock.now += step;
      seen.push([
        (await get(HOST, '/sale')).statusCode,
        (await get(HOST, '/wps/pages/public?path=/sale')).statusCode,
      ]);
    }
    expect(seen).toEqual([404, 200, 200, 404].map((status) => [status, status]));
  });

  test('is closed with the site', async () => {
    const { get } = await startSite({
      'tenant.json': identity('demo', { maintenance: { enabled: true } }),
      'pages/a.json': page('A', text('Kept back')),
    });
    for (const reply of [await get(HOST, '/a'), await get(HOST, '/wps/pages/public?path=/a')])
      expect([reply.statusCode, reply.body.includes('Kept back')]).toEqual([503, false]);
  });

  test('is named by a support code, in any script', async () => {
    const route = `/${'โปรโมชั่น'.repeat(11)}`;
    const { tenant } = await load({});
    const state = readSupportCode(writeSupportCode({ ...firstVisitTo(tenant), route }));
    expect(state.route).toBe(route);
    const { route: global } = globalsOf(state, '');
    expect(global).toMatch(/^[\w -]+$/);
    expect(decodeURI(routeFromGlobal(global))).toBe(route);
  });
});

describe('what a `when` hides never leaves the server', () => {
  const BLOCKS = [
    text('Everyone'),
    text('Guests', { when: { audience: ['guest'] } }),
    { type: 'columns', columns: [[text('Agents', { when: { audience: ['agent'] } })]] },
    { type: 'columns', when: { audience: ['member', 'agent'] }, columns: [[text('Members')]] },
    text('Flagged', { when: { flags: ['OURS'] } }),
    text('Unflagged', { when: { flags: ['VIP3', 'OURS'] } }),
    text('Brazil', { when: { languages: ['pt'] } }),
    text('Tomorrow', { when: { startsAt: '2027-01-16' } }),
  ];
  const wordsIn = (reply) => [
    ...new Set(
      JSON.stringify(reply).match(
        /(?<=p(>|\\u003e))(Everyone|Guests|Agents|Members|Flagged|Unflagged|Brazil|Tomorrow)/g,
      ),
    ),
  ];

  test.each(['/', '/a'])('on %s', async (path) => {
    const { html, signedIn, ...server } = await startSite({
      'whitelabel.json': [flag('OURS', '1'), flag('VIP3', '0')],
      'pages/a.json': page('A', ...BLOCKS),
      'layout.json': { landing: BLOCKS },
    });
    const [member, agent] = [await signedIn('member'), await signedIn('agent')];
    const forGuests = ['Everyone', 'Guests', 'Flagged'];
    expect(wordsIn(await html(path))).toEqual(forGuests);
    expect(wordsIn(await html(`${path}?lang=pt-BR`))).toEqual([...forGuests, 'Brazil']);
    expect(wordsIn(await agent.call('page', { path }))).toEqual(forGuests);
    expect(wordsIn(await member.call('memberPage', { path }))).toEqual(['Everyone', 'Members', 'Flagged']);
    expect(wordsIn(await agent.call('memberPage', { path }))).toEqual([
      'Everyone',
      'Agents',
      'Members',
      'Flagged',
    ]);
    expect((await visitor(server).call('memberPage', { path })).status).toBe(401);
  });

  test('of a page for agents', async () => {
    const { html, signedIn, ...server } = await startSite({
      'pages/rates.json': { ...page('Rates', text('Agents')), when: { audience: ['agent'] } },
    });
    const [input, member, agent] = [{ path: '/rates' }, await signedIn('member'), await signedIn('agent')];
    expect(wordsIn(await html('/rates'))).toEqual([]);
    expect((await visitor(server).call('page', input)).status).toBe(401);
    expect((await member.call('memberPage', input)).status).toBe(403);
    expect(wordsIn(await agent.call('memberPage', input))).toEqual(['Agents']);
  });
});

test('a redirect is permanent, keeps the query, and takes one step through a chain', async () => {
  const pairs = [
    ['/VIP', '/club?from=vip'],
    ['/club', '/pôquer#rules'],
    ['/shop.html', 'https://shop.example/?a=1'],
  ];
  const { get, html } = await startSite({
    'pages/pôquer.json': page('Poker'),
    'layout.json': { redirects: pairs.map(([from, to]) => ({ from, to })) },
    'content/banners.json': [{ title: 'Through the chain', link: '/vip' }],
  });
  const replies = [await get(HOST, '/vip/?btag=a%20b&x'), await get(HOST, '/shop.html?b=2')];
  expect(replies.map(({ statusCode, headers }) => [statusCode, headers.location])).toEqual([
    [301, '/p%C3%B4quer?from=vip&btag=a%20b&x#rules'],
    [301, 'https://shop.example/?a=1&b=2'],
  ]);
  expect(mainOf(await html('/'))).toContain('href="/pôquer?from=vip#rules"');
});

test.each([
  ['/join', '/join?btag=1'],
  ['join', '/join?btag=1'],
  ['Register', '/register?btag=1'],
  ['/inHouse', '/inhouse?btag=1'],
  ['/home', undefined],
  ['/later', undefined],
])('a domain that opens on %s leads to %s', async (target, location) => {
  const { get } = await startSite({
    'tenant.json': identity('demo', { domainRoute: [{ domain: HOST, page: target }] }),
    'pages/join.json': page('Join'),
    'pages/later.json': { ...page('Later'), when: { startsAt: '2027-02-01' } },
  });
  const { statusCode, headers } = await get(HOST, '/?btag=1');
  expect([statusCode, headers.location]).toEqual([location ? 302 : 200, location]);
});

test('a brand of 500 pages serves one of 100 blocks, which carries no text of the others', async () => {
  const { html } = await startSite({
    ...Object.fromEntries(
      many(499, (index) => [`pages/guides/${index}.json`, page(`Guide ${index}`, text(`Advice ${index}`))]),
    ),
    'pages/long.json': page('Long', ...many(100, (index) => text(`Part ${index}`))),
  });
  const long = await html('/long');
  expect(mainOf(long).match(/Part \d+/g)).toEqual(many(100, (index) => `Part ${index}`));
  expect(long).not.toMatch(/(Guide|Advice) \d/);
  expect(mainOf(await html('/guides/498'))).toContain('Advice 498');
  expect((await html('/sitemap.xml')).match(/<loc>[^<]*\/guides\//g)).toHaveLength(499);
});

test('a domain that opens on a campaign gives the home page to whoever is signed in', async () => {
  const { get } = await startSite({
    'tenant.json': identity('demo', { domainRoute: [{ domain: HOST, page: '/join' }] }),
    'pages/join.json': { ...page('Join'), chrome: 'minimal' },
  });
  const statusWith = async (cookie) => (await get(HOST, '/', { cookie })).statusCode;
  expect([await statusWith('signedIn=1'), await statusWith('lang=en')]).toEqual([200, 302]);
});

test('a column with nothing to show gives its room to the others', async () => {
  const columns = [[text('Members', { when: { audience: ['member'] } })], [text('Wide')], [text('Narrow')]];
  const { html } = await startSite({
    'pages/a.json': page('A', { type: 'columns', widths: [7, 5, 3], columns }),
  });
  expect(await html('/a')).toMatch(/grid-template-columns:minmax\(0, ?5fr\) minmax\(0, ?3fr\);/);
});
