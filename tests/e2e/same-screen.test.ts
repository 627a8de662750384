import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import WORDING from '@/shared/locales/en/account.json' with { type: 'json' };
import { readSupportCode } from '@/shared/support/read-code';
import { globalsOf } from '@/shared/support/storybook-link';
import { STANDALONE_BRANDS } from '../../scripts/serve-samples.js';
import { test as base, visit } from '../support/browser';
import { marquee, startRepro } from '../support/command';
import { castAt, MEMBER_STATES } from '../support/member-states';
import { openWithToken } from '../support/player';
import { serveWithMovableClock } from '../support/timed';

const test = base.extend({
  /** The sample brands, open to a script that registers. */
  samples: [
    async ({ postgres }, provide) => {
      const server = await serveWithMovableClock(postgres.newDatabase('same_screen'));
      for (const id of STANDALONE_BRANDS) {
        const [path, before] = [join(server.directory, id, 'operations.json'), server.log().length];
        const open = { botCheck: { provider: 'none' }, rateLimits: { enabled: false } };
        writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...open }));
        await expect.poll(() => server.log().slice(before)).toContain(`${id} is at revision`);
      }
      await provide(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
});

/** Runs in the page. What the screen offers, without the rows, names and figures that are the member's own. */
function describeScreen() {
  const blocking = [...document.querySelectorAll('[role=dialog]')].filter((dialog) =>
    dialog.textContent.includes('support code'),
  );
  const isLoaded = (area) => area && !area.textContent.includes('Loading…');
  const main = document.querySelector('main');
  // Behind a forced change of password, a member's page stays a skeleton.
  const areas =
    document.querySelector('[name=confirmNewPassword]') && !isLoaded(main) ? blocking : [main, ...blocking];
  if (!areas.every(isLoaded)) return ['loading'];
  return areas
    .flatMap((area) => [...area.querySelectorAll('h1, h2, h3, a, button, input, select, iframe')])
    .filter((part) => !part.closest('table'))
    .map((part) => {
      const text = part.name || part.getAttribute('aria-label') || part.textContent;
      return `${part.localName}: ${text.replace(/\u2068.*?\u2069/g, '…').trim()}`;
    });
}

const wordingOf = (pattern) => Object.keys(WORDING).flatMap((key) => (pattern.test(key) ? WORDING[key] : []));

const EMPTY_LISTS = wordingOf(/^(history|bets|team|inbox)\.noneTitle$/).map((title) => `h2: ${title}`);

/** Lines that follow from a member's own records, which a code does not hold. */
const OWN_LINES = [
  ['/member/payoutAccounts', /^button: Remove /],
  // Whether they have given a phone number, an address or neither.
  ['/member/security', /^button: (Verify|Set up)$/],
  // Storybook's agent has a made-up team.
  ['/agent/', /^(h3: \w+ · |select: .*↓|button: (Download CSV|Ask to end it)$)/],
];

async function screenOf(page, path) {
  const isOwn = (line) =>
    EMPTY_LISTS.includes(line) || OWN_LINES.some(([start, own]) => path.startsWith(start) && own.test(line));
  return (await page.evaluate(describeScreen)).filter((line) => !isOwn(line));
}

function goTo(page, path) {
  return page.evaluate((to) => {
    history.pushState({ key: String(history.length + Math.random()) }, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

/** Runs in the page. A dialog that cannot be closed has a button of its own. */
async function copyCode() {
  const buttons = [...document.querySelectorAll('button')];
  const button = buttons.findLast(({ textContent }) => textContent === 'Copy support code');
  button?.click();
  await new Promise((done) => setTimeout(done, 10));
  return button?.parentElement.querySelector('code')?.textContent;
}

const OFTEN = { intervals: [20, 50, 100, 200] };

/** Their code and their screen, once the page has settled. */
async function lookAt(page, path, expected) {
  let [code, screen] = [];
  await goTo(page, path);
  await expect(async () => {
    [code, screen] = [await page.evaluate(copyCode), await screenOf(page, path)];
    const { route, search = '', facts } = readSupportCode(code);
    expect(route + search).toBe(path);
    expect(facts).toEqual(expect.arrayContaining(expected));
    expect(screen.filter((line) => line === 'loading')).toEqual([]);
  }).toPass({ ...OFTEN, timeout: 45_000 });
  return code;
}

/** The titles of the panels that stand in place of a form or a game. */
const BARRIER_TITLES = wordingOf(/^(restriction\.(?!help)\w+|barrier\.\w+\.title|paying\.title)$/);

/** What `explain` should say of a page that looks like this. */
function verdictOn(path, screen) {
  const headings = screen.flatMap((line) => /^h\d: (.*)/.exec(line)?.[1] ?? []);
  if (headings.some((text) => ['Page not found', 'This is for members'].includes(text))) return 'hidden';
  if (screen.includes('input: confirmNewPassword')) return 'barred';
  // It tells of a break above its tools, which still work.
  if (path === '/member/saferPlay') return 'shown';
  const titles = path === '/member/withdraw' ? [...BARRIER_TITLES, 'Payout accounts'] : BARRIER_TITLES;
  return headings.some((text) => titles.includes(text)) ? 'barred' : 'shown';
}

async function pagesOf(server, brand, ...options) {
  const { stdout } = await marquee(['explain', brand, '--json', ...options], server.env);
  return JSON.parse(stdout).features.filter(({ kind }) => kind === 'page');
}

for (const [who, [brand, facts, ...steps]] of Object.entries(MEMBER_STATES)) {
  test(`repro, Storybook and explain show the screens of ${who}`, async ({
    page,
    context,
    samples,
    storybookUrl,
  }) => {
    test.slow();
    const cast = await castAt(samples, brand);
    for (const step of steps) await step(cast);
    // Storybook has only a sample of the games.
    const [{ gameCode }] = (await (await fetch(`${storybookUrl}recordings/${brand}/en.json`)).json()).games;
    await openWithToken(page, samples.url(brand), cast.player.token, '/help?lang=en');
    const first = await lookAt(page, '/help', facts);

    const [repro, pages] = await Promise.all([
      startRepro([first, '--storybook-url', storybookUrl], samples.env),
      pagesOf(samples, first),
    ]);
    const [copy, story] = [await context.newPage(), await context.newPage()];
    try {
      const frameUrl = repro.storybookUrl.replace('?path=/story/', 'iframe.html?id=');
      // Cookies ignore the port, so it takes another name for the host than the player's.
      const copyUrl = repro.siteUrl.replace(`${brand}.localhost`, 'localhost');
      await Promise.all([visit(copy, copyUrl), story.goto(`${frameUrl};a11y.manual:!true`)]);
      await expect(story.getByRole('main', { includeHidden: true })).toBeAttached();

      const { persona } = readSupportCode(first);
      const own = new RegExp(`^/(member/|pointMall/|seamless${persona === 'agent' ? '|agent' : '|agent$'})`);
      const routes = pages.filter(({ id }) => own.test(id));
      expect(routes.length).toBeGreaterThan(20);
      for (const { id, shown, barred } of routes) {
        const code = await lookAt(page, id === '/seamless' ? `${id}?gameCode=${gameCode}` : id, facts);
        const state = readSupportCode(code);
        // So one `repro` serves every route's code.
        expect({ ...state, route: '/help', search: undefined }).toEqual(readSupportCode(first));
        await Promise.all([
          goTo(copy, state.route + (state.search ?? '')),
          story.evaluate(
            (globals) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals }),
            globalsOf(state, first),
          ),
        ]);
        let theirs;
        await expect
          .soft(async () => {
            const screens = await Promise.all([page, copy, story].map((each) => screenOf(each, id)));
            [theirs] = screens;
            expect(theirs).not.toContain('loading');
            expect(screens[1], `${id} in repro`).toEqual(theirs);
            expect(screens[2], `${id} in Storybook`).toEqual(theirs);
          })
          .toPass({ ...OFTEN, timeout: 45_000 });
        expect
          .soft(shown ? 'shown' : barred ? 'barred' : 'hidden', `${id} in explain`)
          .toBe(verdictOn(id, theirs));
      }
    } finally {
      await Promise.all([copy.close(), story.close(), page.close()]);
      await repro.stop();
    }
  });
}
