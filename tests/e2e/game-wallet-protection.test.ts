import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { addBrandTo, visit } from '../support/browser';
import { enter, playerAt } from '../support/player';
import { euros, SLOT, spin } from '../support/slot';
import { test } from '../support/timed';

test('a reality check and a time limit bring money back from a game, and the page says so', async ({
  page,
  timed,
}) => {
  const files = { 'operations.json': { wallet: { type: 'transfer' } }, 'catalogue.json': [SLOT] };
  const url = await addBrandTo(timed, 'recalls', files);
  await enter(page, url, { username: 'alice', balance: '50' }, '/member/saferPlay');
  const player = playerAt(page);
  const balance = player.header.getByRole('group', { name: 'Balance' });
  const often = page.getByRole('button', { name: '20 minutes', exact: true });
  await often.click();
  await expect(often).toHaveAttribute('aria-pressed', 'true');
  await page.clock.install();
  await visit(page, `${url}seamless?gameCode=${SLOT.gameCode}`);
  async function topUp() {
    await player.fill({ amount: '20' });
    await player.press('gameWallet.send');
    await expect(player.dialog).toHaveCount(0);
  }

  await topUp();
  for (let steps = 0; steps < 2; steps++) await timed.passFiveMinutes();
  const net = await spin(page, 1);
  for (let steps = 0; steps < 2; steps++) await timed.passFiveMinutes();
  await expect(async () => {
    await page.clock.fastForward(60_000);
    await expect(player.dialog).toContainText(player.say('gameWallet.returned'), { timeout: 2000 });
  }).toPass();
  await expectAccessible(page);
  await player.press('reality.continue');
  await expect(player.dialog).toHaveAccessibleName(player.say('gameWallet.move'));
  await expect(player.dialog).toContainText(euros(5000 + net));

  await topUp();
  await expect(balance).toContainText(euros(3000 + net));
  await page.evaluate(() =>
    fetch('/wps/protection/limits', {
      method: 'PUT',
      headers: {
        'content-type': 'application/json',
        authorization: `Bearer ${sessionStorage.getItem('token')}`,
      },
      body: JSON.stringify({ kind: 'time', period: 'day', amount: '5' }),
    }),
  );
  await expect(page.getByRole('main')).toContainText(player.say('gameWallet.returned'));
  await expect(page.locator('iframe')).toHaveCount(0);
  await expect(balance).toContainText(euros(5000 + net));
});
