import { expect } from '@playwright/test';
import { visit } from './browser';
import { playerAt } from './player';

export const SLOT = { gameCode: 'slot', name: 'Test Reels', vassalage: 'OWN', gameType: 'RNG' };

const cents = (text) => Math.round(Number(text.replace(/[^\d.]/g, '')) * 100);

export const euros = (amount) => `€${(Math.abs(amount) / 100).toFixed(2)}`;

/** Spins the open slot at €2.00 a time. Resolves to what that won or lost, in cents. */
export async function spin(page, times) {
  const game = page.frameLocator('iframe');
  await game.getByRole('button', { name: '€2.00' }).click();
  const rounds = game.getByRole('table', { name: 'Your last rounds' }).locator('tbody tr');
  for (let count = 1; count <= times; count++) {
    await playerAt(page).press('sandbox.play.slot', game);
    await expect(rounds).toHaveCount(count);
  }
  const wins = await rounds.locator('strong').allInnerTexts();
  return wins.reduce((sum, text) => sum + cents(text), 0) - times * 200;
}

/** For a brand whose catalogue has `SLOT`. */
export async function openSlot(page) {
  await visit(page, new URL('/rng', page.url()).href);
  await page.getByRole('button', { name: /^Test Reels/ }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'Play', exact: true }).click();
}

/** Through the sandbox cashier. */
export async function deposit(page, amount) {
  const [player, main] = [playerAt(page), page.getByRole('main')];
  await player.fill({ amount }, main);
  await player.press('deposit.go.cashier', main);
  await player.press('cashier.pay', main);
}
