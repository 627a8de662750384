import { expect } from '@playwright/test';
import { directionOf, KNOWN_LANGUAGES, scriptOf } from '@/shared/wording/languages';
import { expectAccessible } from '../support/axe';
import { hydrated, test, visit } from '../support/browser';
import { identity } from '../support/folders';
import { enter, newIdentity, PASSWORD, playerAt } from '../support/player';

/** The name in the files of each script's font. The theme's own fonts have the others. */
const FONTS = {
  ...{ Arab: 'arabic', Deva: 'devanagari', Beng: 'bengali', Taml: 'tamil', Telu: 'telugu', Sinh: 'sinhala' },
  ...{
    Thai: 'thai',
    Laoo: 'lao',
    Khmr: 'khmer',
    Mymr: 'myanmar',
    Hans: 'sc',
    Hant: 'tc',
    Jpan: 'jp',
    Kore: 'kr',
  },
};

const GROUP_SIZE = 7;

test.use({ viewport: { width: 360, height: 740 } });

/** Raw keys and placeholders, controls whose text is cut or that leave the screen, titles broken inside a word, and sideways scroll. */
function flawsOf(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const root = document.documentElement;
    const labels = [...document.querySelectorAll('[aria-label], [placeholder]')].map(
      (each) => each.ariaLabel ?? each.placeholder,
    );
    const raw = [document.title, document.body.innerText, ...labels]
      .join('\n')
      .match(/\{(\d|count)\}|\b[a-z]\w+\.(?!example\b|com\b)[a-zA-Z]{2}\w*/g);
    const scrolls = (each) =>
      each &&
      ((/auto|scroll/.test(getComputedStyle(each).overflowX) &&
        each.scrollWidth > each.clientWidth &&
        !each.closest('[role=dialog]')) ||
        scrolls(each.parentElement));
    const isForScreenReaders = (each) =>
      each && (getComputedStyle(each).clipPath === 'inset(50%)' || isForScreenReaders(each.parentElement));
    const clipped = [...document.querySelectorAll('button, a, label, th, [role=tab]')].filter((control) => {
      const box = control.getBoundingClientRect();
      // A game's tile shortens its studio's name for it, which is not wording.
      if (
        isForScreenReaders(control) ||
        !control.checkVisibility({ visibilityProperty: true }) ||
        control.closest('[inert]') ||
        control.querySelector('img')
      )
        return false;
      const isCut = [control, ...control.querySelectorAll('span, b, strong')].some(
        (each) => each.clientWidth > 1 && each.innerText.trim() && each.scrollWidth > each.clientWidth + 1,
      );
      return isCut || (!scrolls(control) && (box.left < -1 || box.right > root.clientWidth + 1));
    });
    const words = new Intl.Segmenter(root.lang || 'en', { granularity: 'word' });
    const broken = [...document.querySelectorAll('h1, main li a b')].flatMap(({ firstChild: text }) =>
      [...words.segment(text?.data ?? '')].flatMap(({ segment, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + segment.length);
        // Chinese, Japanese and Korean may break inside a word.
        return segment.length > 5 && range.getClientRects().length > 1 ? `broken: ${segment}` : [];
      }),
    );
    return [
      ...(raw ?? []),
      ...broken,
      ...clipped.map((control) => `clipped: ${control.innerText}`),
      ...(root.scrollWidth > root.clientWidth ? ['sideways scroll'] : []),
    ];
  });
}

for (let first = 0; first < KNOWN_LANGUAGES.length; first += GROUP_SIZE) {
  const languages = KNOWN_LANGUAGES.slice(first, first + GROUP_SIZE);
  test(`the landing page, registration, deposit and an agent's table fit a phone in ${languages.join(', ')}`, async ({
    page,
    server,
  }) => {
    test.setTimeout(420_000);
    const { username } = newIdentity();
    const check = async (language, name, ready) => {
      await expect(ready).toBeVisible();
      expect.soft(await flawsOf(page), `${name} in ${language}`).toEqual([]);
    };
    const browser = await page.context().newCDPSession(page);
    await browser.send('Network.enable');
    for (const language of languages) {
      const player = playerAt(page, language);
      // Chromium lists a font that it has kept from an earlier page as fetched, whether or not this one uses it.
      for (const cacheDisabled of [true, false])
        await browser.send('Network.setCacheDisabled', { cacheDisabled });
      await visit(page, server.url('lantern', `/?lang=${language}`));
      await check(language, 'landing', page.getByText(player.say('playMoney.notice')));
      await expect(page.locator('html')).toHaveAttribute('dir', directionOf(language));
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => /noto-sans-(\w+)/.exec(name)?.[1]),
      );
      expect
        .soft([...new Set(fetched.filter(Boolean))], `fonts of ${language}`)
        .toEqual([FONTS[scriptOf(language)]].filter(Boolean));
      await player.press('account.register', player.header);
      await check(language, 'registration', player.field('password'));
    }
    await enter(page, server.url('lantern'), { username, role: 'agent', balance: '2500000' }, '/help');
    await playerAt(page).sandbox('members', {
      username: `${username}a`,
      password: PASSWORD,
      upline: username,
      balance: '1234567',
    });
    for (const language of languages) {
      const main = page.getByRole('main');
      await visit(page, server.url('lantern', `/member/deposit?lang=${language}`));
      await check(language, 'deposit', playerAt(page, language).field('amount', main));
      await page.evaluate(() => {
        history.pushState(null, '', '/agent/downline');
        dispatchEvent(new PopStateEvent('popstate'));
      });
      await check(language, 'downline', main.getByRole('table').getByText(`${username}a`).first());
    }
  });
}

test('the check sees a raw key, a broken word, a cut label and a page that is too wide', async ({ page }) => {
  await page.setContent(
    '<p>nav.home {0}</p><h1 style="width: 60px; overflow-wrap: break-word">Hahnenkampf</h1><button style="width: 30px; white-space: nowrap">A long label</button><hr style="width: 900px">',
  );
  expect(await flawsOf(page)).toEqual([
    'nav.home',
    '{0}',
    'broken: Hahnenkampf',
    'clipped: A long label',
    'sideways scroll',
  ]);
});

test('the selector finds a language by any of its names, and the choice is kept and sent', async ({
  page,
  server,
}) => {
  await visit(page, server.url('lantern', '/rng?lang=en'));
  const player = playerAt(page);
  await player.press('nav.menu', page);
  await player.press('language.title');
  const [search, choices] = [player.dialog.getByRole('searchbox'), player.dialog.getByRole('link')];
  await expect(choices).toHaveCount(35);
  await expectAccessible(page);
  for (const [typed, found] of Object.entries({
    turkce: ['Türkçe'],
    日本: ['日本語'],
    klingon: [],
    khmer: ['ខ្មែរ'],
  })) {
    await search.fill(typed);
    await expect(choices).toHaveText(found);
  }
  await Promise.all([page.waitForEvent('load'), choices.click()]);
  await hydrated(page);
  const asked = page.waitForRequest(/gameList/);
  await page.getByRole('searchbox').fill('gold');
  expect((await asked).headers().language).toBe('km');
  await visit(page, server.url('lantern'));
  expect(
    await page.evaluate(() => [localStorage.lang, localStorage.hisLang, document.documentElement.lang]),
  ).toEqual(['km', 'en', 'km']);
});

test('an amount is typed and shown by the same rules in a language that the browser lacks', async ({
  page,
  addBrand,
}) => {
  const url = await addBrand('vientiane', { 'tenant.json': identity('vientiane', { languages: ['lo'] }) });
  await enter(page, url, { username: 'alice' }, '/member/deposit');
  const [player, main] = [playerAt(page, 'lo'), page.getByRole('main')];
  await player.fill({ amount: '1.250,5' }, main);
  await expect(main).toContainText('€1.250,50');
});

test("right-to-left wording that opens with the brand's name or an amount still runs right to left", async ({
  page,
  server,
}) => {
  await visit(page, server.url('lantern', '/description?lang=ur'));
  await expect(page.getByRole('main').getByText('Lantern بالغوں')).toHaveCSS('direction', 'rtl');
  await visit(page, server.url('lantern', '/pointMall?lang=fa'));
  await expect(page.getByRole('main').getByText('برای کیف پول شما').first()).toHaveCSS('direction', 'rtl');
  await visit(page, server.url('lantern', '/promotions?lang=ur'));
  await expect(page.getByRole('main').getByText('Share on Zalo')).toHaveCSS('direction', 'ltr');
});

test('one file adds a 36th language, and what it lacks is shown in English', async ({ page, addBrand }) => {
  const url = await addBrand('prague', {
    'tenant.json': identity('prague', { languages: ['*'] }),
    'locales/cs.json': { 'account.login': 'Přihlásit se' },
  });
  await visit(page, `${url}?lang=cs`);
  await expect(page.getByRole('banner').getByRole('button')).toContainText(['Přihlásit se', 'Register']);
});
