import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ICON_NAMES } from '@/shared/icon-names';
import ENTRY_IDS from '@/shared/tenant/menu-entries.generated.json';
import { marqueeHere } from '../support/command-here';
import { flag, identity, writeFiles, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { startServer } from '../support/server';
import { PASSWORD, visitor } from '../support/visitor';

const VIP = { label: { en: 'VIP club', 'pt-BR': 'Clube VIP' }, link: '/vip-club' };

const PAGE = { title: 'The club', blocks: [{ type: 'richText', html: '<p>Welcome</p>' }] };

const brand = (menus, more) => ({ 'layout.json': { menus }, 'pages/vip-club.json': PAGE, ...more });

function markupOf(body, part) {
  return new RegExp(`<(nav|header|footer) [^>]*data-part="${part}".*?</\\1>`, 's').exec(body)?.[0];
}

/** The texts of a part's links, buttons and group headings. A star marks the current ones. */
function entriesOf(body, part) {
  return [...markupOf(body, part).matchAll(/<(a|button|summary|h2)\b([^>]*)>(.*?)<\/\1>/gs)].map(
    ([, , attributes, inner]) =>
      inner.replace(/<[^>]*>/g, '') + (attributes.includes('aria-current') ? '*' : ''),
  );
}

describe('a served page', () => {
  test('has the menus as listed, in its language, with the current page and its group marked', async () => {
    const top = ['promotions', { label: '<b>More</b>', items: ['slots', VIP] }];
    const { get } = await startServer({ demo: brand({ top, phone: [VIP, '...'] }) });
    const { body } = await get('demo.example', '/vip-club');
    expect(entriesOf(body, 'top-nav')).toEqual([
      'Promotions',
      '&lt;b&gt;More&lt;/b&gt;*',
      'Slots',
      'VIP club*',
    ]);
    expect(entriesOf(body, 'phone-nav')).toEqual(['VIP club*', 'Home', 'Hot games', 'Promotions', 'Menu']);
    const translated = await get('demo.example', '/', { 'accept-language': 'pt-BR' });
    expect(entriesOf(translated.body, 'top-nav')).toContain('Clube VIP');
  });

  test('leaves out what is shut, dead, for others or not yet started, and a group left empty', async () => {
    const only = (label, when) => ({ label, link: '/help', when });
    const top = [
      { label: 'Shut', items: ['promotions', 'deposit', { label: 'Dead', link: '/nowhere' }] },
      only('Members', { audience: ['member'] }),
      only('Guests', { audience: ['guest'] }),
      only('Flagged', { flags: ['PROMO3'] }),
      only('Portuguese', { languages: ['pt'] }),
      only('Embargoed', { startsAt: '2027-01-16 00:00' }),
    ];
    const { get, clock } = await startServer({
      demo: brand({ top }, { 'whitelabel.json': flag('PROMO3', '0') }),
    });
    const shown = async () => entriesOf((await get('demo.example')).body, 'top-nav');
    expect(await shown()).toEqual(['Guests']);
    expect((await get('demo.example')).body).not.toMatch(/Embargoed|"Members"/);
    clock.now += 86_400_000;
    await expect.poll(shown, { timeout: 20_000 }).toEqual(['Guests', 'Embargoed']);
  });

  test("sends a members' link only to members", async () => {
    const club = { label: 'Club chat', link: 'https://chat.example/private', when: { audience: ['member'] } };
    const server = await startServer(
      { demo: brand({ top: [{ label: 'More', items: [club] }] }) },
      { sandbox: true },
    );
    const seenBy = async (role) => {
      const caller = visitor(server);
      if (role) await caller.call('sandboxMember', { username: `a${role}`, password: PASSWORD, role });
      return JSON.stringify([await caller.call('status'), await caller.call('memberMenus')]).includes(
        club.link,
      );
    };
    expect([await seenBy(), await seenBy('agent'), await seenBy('member')]).toEqual([false, false, true]);
  });

  test('does not bring back through "..." an entry whose "when" fails', async () => {
    const top = [{ entry: 'slots', when: { languages: ['pt'] } }, '...'];
    const { get } = await startServer({ demo: brand({ top }) });
    const entries = entriesOf((await get('demo.example')).body, 'top-nav');
    expect([entries.includes('Slots'), entries.includes('Sports')]).toEqual([false, true]);
  });

  test('keeps the legal links and the way to the sheet when every menu is empty, and on a campaign page', async () => {
    const menus = { top: [], phone: [], side: [], footer: [] };
    const { get } = await startServer({
      demo: brand(menus, { 'pages/spring.json': { ...PAGE, chrome: 'minimal' } }),
    });
    const [home, campaign] = [(await get('demo.example')).body, (await get('demo.example', '/spring')).body];
    expect(entriesOf(home, 'phone-nav')).toEqual(['Menu']);
    for (const body of [home, campaign]) {
      const footer = markupOf(body, 'footer');
      for (const topic of ['responsible-gaming', 'terms', 'privacy'])
        expect(footer).toContain(`"/help#${topic}"`);
      expect(footer).not.toContain('<h2>Games');
      expect(body).toContain('data-part="play-money-notice"');
    }
    expect(entriesOf(campaign, 'header')).toEqual(['Brand demo', '', 'Sign in']);
    expect(campaign).not.toContain('<nav');
  });

  test('has a column for each group of the footer', async () => {
    const footer = [
      { label: 'Company', items: [VIP, 'winners'] },
      { entry: 'helpTopics', hidden: true },
      '...',
    ];
    const { get } = await startServer({ demo: brand({ footer }) });
    const entries = entriesOf((await get('demo.example')).body, 'footer');
    expect(entries.slice(0, 5)).toEqual(['Company', 'VIP club', 'Winners', 'Games', 'Hot games']);
    expect(entries.filter((text) => text === 'Winners')).toHaveLength(1);
  });

  test("moves the top menu's entries to a side navigation", async () => {
    const theme = { 'theme.json': { navigation: 'side' } };
    const { get } = await startServer({ demo: brand({ top: [VIP, '...'], side: ['sports', '...'] }, theme) });
    const { body } = await get('demo.example', '/sports');
    expect(entriesOf(body, 'top-nav')).toEqual(['VIP club']);
    const side = entriesOf(body, 'side-nav');
    expect(side.slice(1, 5)).toEqual(['Sports*', 'Promotions', 'Games', 'Hot games']);
    expect(side).toEqual(expect.arrayContaining(['Shortcuts', 'Help centre']));
  });
});

describe('the commands', () => {
  async function run(files, args, family) {
    const directory = tenantsFolder();
    writeTenant(directory, 'demo', files);
    if (family) writeFiles(join(directory, '_group'), family);
    const env = { TENANTS_DIR: directory, DATA_DIR: join(directory, '.data'), DATABASE_URL: '' };
    const { code, stdout, stderr } = await marqueeHere(args, env);
    return { code, said: stdout + stderr };
  }

  test.each([
    [{ top: ['promotion'] }, 5, 'Did you mean "promotions"?'],
    [{ top: [{ label: 'VIP' }] }, 5, 'it leads nowhere'],
    [{ top: [{ link: '/help' }] }, 5, 'it has no "label"'],
    [{ top: [{ entry: 'slots', link: '/help' }] }, 5, 'both "entry" and "link"'],
    [{ top: [{ label: 'A', link: '/help', items: ['slots'] }] }, 5, 'a group only opens'],
    [{ top: [{ label: 'A', items: [{ label: 'B', items: ['slots'] }] }] }, 10, 'a group cannot hold a group'],
    [{ top: ['...', '...'] }, 6, 'is in this menu twice'],
    [{ top: ['menu'] }, 5, 'belongs on the phone bar'],
    [{ top: [{ label: 'x'.repeat(61), link: '/help' }] }, 6, 'label: it is over the limit of 60 characters'],
    [{ top: Array(31).fill('slots') }, 4, 'the limit is 30'],
    [{ top: [{ entry: 'slots', icon: 'crwon' }] }, 7, 'Did you mean "crown"?'],
  ])('check refuses %j', async (menus, line, cause) => {
    const { code, said } = await run({ 'layout.json': { header: 'inline', menus } }, ['check']);
    const errors = said.split('\n').filter((each) => each.includes(' error: '));
    expect([code, errors]).toEqual([1, [expect.stringContaining(cause)]]);
    expect(errors[0]).toContain(`demo/layout.json:${line} error: menus.top`);
  });

  test('check warns of a dead link and of a full phone bar, and takes ids as people write them', async () => {
    const phone = ['Live casino', 'HOT', 'sports', 'card-room', { label: 'VIP', link: '/vip-clubb' }, '…'];
    const { code, said } = await run(brand({ phone }), ['check']);
    expect(code).toBe(0);
    expect(said).toContain('Did you mean "/vip-club"?');
    expect(said).toContain('the bar shows the first 4 entries');
  });

  test("explain names the family's line that left an entry out, and knows the brand's own entries", async () => {
    const top = [
      { ...VIP, when: { audience: ['member'] } },
      { label: 'Later', link: '/help', when: { startsAt: '2999-01-01' } },
      { label: 'Old', link: '/gone' },
      { label: 'Money', items: ['deposit'] },
      'slots',
    ];
    const own = { 'tenant.json': identity('demo', { extends: '_group' }) };
    const asked = await run(own, ['explain', 'demo', 'fishing'], brand({ top }));
    expect(asked.said).toContain('Fishing (top menu): hidden');
    const { said } = await run(own, ['explain', 'demo'], brand({ top }));
    const verdictOn = (name) => said.split('\n').find((line) => line.startsWith(`${name} (top menu`));
    expect(verdictOn('Promotions')).toContain('hidden, menus.top leaves it out (_group/layout.json:3)');
    expect(verdictOn('VIP club')).toContain('hidden, it is for members, and this is a guest');
    expect(verdictOn('Later')).toMatch(/hidden, .*2999/);
    expect(verdictOn('Old')).toMatch(/hidden, .*\/gone/);
    expect(verdictOn('Deposit')).toContain('hidden, it is for members and agents');
    expect(verdictOn('Slots')).toMatch(/shown, .*written at _group\/layout.json:\d+/);
  });

  test('explain agrees with the served phone bar about who has room on it', async () => {
    const files = brand({ phone: [VIP, 'help', '...'] });
    const { get } = await startServer({ demo: files });
    const { said } = await run(files, ['explain', 'demo']);
    const shown = [...said.matchAll(/^(.*) \(phone bar\): shown/gm)].map(([, name]) => name);
    expect(shown).toEqual(['VIP club', 'Help centre', 'Home', 'Hot games', 'Menu']);
    expect(entriesOf((await get('demo.example', '/sports')).body, 'phone-nav')).toEqual(shown);
    expect(said).toContain('Promotions (phone bar): hidden, the phone bar is full');
  });
});

test('the manual lists every id and every icon, and no other', () => {
  const manual = readFileSync('docs/menus.md', 'utf8');
  const namesUnder = (heading, lines) =>
    manual
      .split(`\n## ${heading}\n`)[1]
      .split('\n## ')[0]
      .split('\n')
      .filter((line) => lines.test(line))
      .flatMap((line) => [...line.matchAll(/`(\w+)`/g)].map(([, name]) => name))
      .toSorted();
  expect(namesUnder('Built-in entries', /^\|/)).toEqual(ENTRY_IDS.toSorted());
  expect(namesUnder('Icons', /^`/)).toEqual(ICON_NAMES.toSorted());
});
