import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { test } from '../support/browser';
import { enter, playerAt } from '../support/player';
import { SLOT } from '../support/slot';

/** The controls, dialogs and games that share any of the screen with the toast that has this text. */
async function underToast(page, text) {
  const toast = page.locator('[aria-live] > *').filter({ hasText: text });
  await expect(toast).toBeInViewport({ ratio: 1 });
  return toast.evaluate((element) => {
    const own = element.getBoundingClientRect();
    const scope = document.querySelector('[role=dialog]') ?? document;
    const parts = [
      ...scope.querySelectorAll('a, button, input, iframe'),
      ...(scope === document ? [] : [scope]),
    ];
    return parts
      .filter((part) => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        const overlaps = top < own.bottom - 1 && bottom > own.top + 1 && left < own.right && right > own.left;
        return overlaps && !element.contains(part) && (window.inView?.has(part) ?? true);
      })
      .map((part) => part.outerHTML.slice(0, 200));
  });
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1440, height: 900 },
]) {
  test(`at ${viewport.width} px a toast covers nothing in a game, a dialog or a scrolled page`, async ({
    page,
    context,
    addBrand,
  }) => {
    const files = { 'operations.json': { wallet: { type: 'transfer' } }, 'catalogue.json': [SLOT] };
    const url = await addBrand(`toast${viewport.width}`, files);
    await context.grantPermissions(['clipboard-write']);
    await page.setViewportSize(viewport);
    await page.clock.install();
    const account = { username: 'alice', role: 'agent', balance: '50' };
    await enter(page, url, account, `/seamless?gameCode=${SLOT.gameCode}`);
    const [player, main] = [playerAt(page), page.getByRole('main')];
    await player.fill({ amount: '20' });
    await player.press('gameWallet.send');
    await expect(player.dialog).toHaveCount(0);
    expect(await underToast(page, 'has been moved')).toEqual([]);
    const spinButton = page.frameLocator('iframe').getByRole('button', { name: 'Spin' });
    await expect(spinButton).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    // It waits for the next press outside the game, so that nothing moves under a finger.
    const place = await page.locator('iframe').boundingBox();
    await page.clock.fastForward(10_000);
    expect(await page.locator('iframe').boundingBox()).toEqual(place);
    await main.getByRole('heading', { level: 1 }).click();
    await expect(page.getByText('has been moved')).toHaveCount(0);

    await page.goto(`${url}agent/register`);
    await player.fill({ username: 'newcomer' }, main);
    await player.press('team.create', main);
    await player.dialog.getByRole('button', { name: 'Copy' }).last().click();
    expect(await underToast(page, 'Copied.')).toEqual([]);
    await player.press('register.kept');

    await page.reload();
    await player.fill({ name: 'Flyer' }, main);
    await page.evaluate(() => scrollBy(0, 60));
    // What has been scrolled behind the header is out of sight with or without a toast.
    await page.evaluate(() => {
      const inView = (part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      window.inView = new Set([...document.querySelectorAll('a, button, input')].filter(inView));
    });
    await player.field('name', main).press('Enter');
    expect(await underToast(page, 'Your link is ready.')).toEqual([]);
  });
}
