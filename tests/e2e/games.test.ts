import { expect } from '@playwright/test';
import { MAX_GRID_NODES, mostNodesWhileScrolling } from '../../scripts/bench/grid.js';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test, visit } from '../support/browser';
import { enter, PASSWORD, playerAt } from '../support/player';
import { deposit, euros, spin } from '../support/slot';

const PHONE = { width: 360, height: 740 };

const tiles = (page) => page.locator('[aria-posinset]');
const figure = (page, name) => page.getByRole('term').getByText(name, { exact: true }).locator('+ dd');

for (const type of ['seamless', 'transfer']) {
  test(`a player's balance, history and profit agree with the game, under a ${type} wallet`, async ({
    page,
    addBrand,
  }) => {
    await page.setViewportSize(type === 'seamless' ? PHONE : { width: 1440, height: 900 });
    await visit(page, await addBrand(type, { 'operations.json': { wallet: { type } } }));
    const player = playerAt(page);
    const [main, game] = [page.getByRole('main'), page.frameLocator('iframe')];
    const balance = player.header.getByRole('group', { name: 'Balance' });
    await player.sandbox('members', { username: 'alice', password: PASSWORD });
    await player.signIn({ username: 'alice', password: PASSWORD });
    await balance.getByRole('link', { name: 'Deposit' }).click();
    await deposit(page, '50');
    await expect(balance).toContainText('€50.00');

    // A page that the server rendered, which must get live events like any other.
    await visit(page, new URL('/rng', page.url()).href);
    await page.getByRole('searchbox').fill('ACAI sevens gold');
    await expect(tiles(page)).toHaveText([/^Açaí Sevens Gold/]);
    await page.getByRole('button', { name: 'Favourite: Açaí Sevens Gold' }).click();
    await page.getByRole('searchbox').clear();
    await expect(page).toHaveURL(/\/rng$/);
    if (type === 'seamless') await player.press('games.filters', main);
    await player.press('games.filter.favourites', main);
    await expect(tiles(page)).toHaveCount(1);
    await main.getByRole('button', { name: /^Açaí Sevens Gold/ }).click();
    await player.dialog.getByRole('link', { name: 'Play', exact: true }).click();
    if (type === 'transfer') {
      await player.fill({ amount: '20' });
      await player.press('gameWallet.send');
      await expect(balance).toContainText('€30.00');
    }

    await expect(game.getByText('Sandbox game')).toBeVisible();
    const net = await spin(page, 3);
    const won = net + 600;
    await expect(game.locator('header')).toContainText(euros((type === 'transfer' ? 2000 : 5000) + net));
    await expectNoSidewaysScroll(page);
    if (type === 'seamless') await expect(balance).toContainText(euros(5000 + net));

    await player.choose('bets.title');
    for (const next of ['Profit and loss', type === 'transfer' ? 'Transfer funds' : 'Wallet']) {
      await expect(figure(page, 'Staked')).toHaveText('€6.00');
      await expect(figure(page, 'Paid out')).toHaveText(euros(won));
      await expect(figure(page, 'Result')).toHaveText(['-', '', '+'][Math.sign(net) + 1] + euros(net));
      await expectAccessible(page);
      await main.getByRole('link', { name: next, exact: true }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(next);
    }
    if (type === 'transfer') await player.press('gameWallet.recall', main);
    await expect(balance).toContainText(euros(5000 + net));
  });
}

test('a lottery ticket is settled by the draw', async ({ page, addBrand }) => {
  // The sandbox draws this one every 20 seconds.
  const lottery = { gameCode: 'quick', name: 'Quick Three', vassalage: 'OWN', gameType: 'ELOTT' };
  const url = await addBrand('draws', { 'catalogue.json': [lottery] });
  await enter(page, url, { username: 'alice', balance: '10' }, '/elott');
  const [player, game] = [playerAt(page), page.frameLocator('iframe')];
  await player.header.getByRole('link', { name: 'Quick draws' }).click();
  await expect(page).toHaveURL(/\/lottery/);
  await expect(page.getByRole('timer').first()).toHaveText(/00:\d\d/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Buy a ticket' }).click();
  await game.getByRole('textbox').fill('٧');
  await game.getByRole('button', { name: '€1.00' }).click();
  await player.press('sandbox.play.lottery', game);
  const ticket = game.getByRole('table', { name: 'Your tickets' }).locator('tbody tr');
  const [numero] = /\d+-\d+/.exec(await game.getByText(/You hold 7 for draw/).innerText());
  await expect(ticket).not.toContainText('Awaiting the draw', { timeout: 40_000 });

  await player.press('games.leave', page);
  const result = page.getByRole('row', { name: numero }).getByRole('cell').last();
  const isWon = (await result.innerText()).trim().endsWith('7');
  await expect(player.header).toContainText(isWon ? '€18.50' : '€9.00');
  await player.choose('bets.title');
  await expect(page.getByRole('row', { name: 'Quick Three' })).toContainText(isWon ? '+€8.50' : '-€1.00');
});

test('the grid stays small however far it is scrolled, and keeps its place on Back', async ({
  page,
  server,
}) => {
  await enter(page, server.url('lantern'), { username: 'scroller' }, '/rng?lang=en');
  await expect(page.getByRole('button', { name: /^Favourite/ }).first()).toBeVisible();
  expect(await mostNodesWhileScrolling(page, 4)).toBeLessThan(MAX_GRID_NODES);

  await page.setViewportSize(PHONE);
  await page.evaluate(() => scrollTo(0, 200_000));
  await expect(page.locator('main li[aria-hidden]')).toHaveCount(0);
  const inMiddle = () =>
    page.evaluate(() => document.elementFromPoint(180, 400).closest('[aria-posinset]')?.ariaPosInSet);
  await expect.poll(inMiddle).toMatch(/^\d{4}$/);
  const position = await inMiddle();
  await page.mouse.click(180, 400);
  await page.getByRole('link', { name: 'Try the demo' }).click();
  await expect(page.frameLocator('iframe').getByText('Demo credit')).toBeVisible();
  await page.goBack();
  await expect.poll(inMiddle).toBe(position);
});

test('a guest is asked to sign in and a trial is told why not, and cockfight starts at once for a member', async ({
  page,
  server,
}) => {
  const player = playerAt(page);
  const cockfight = player.header.getByText('Cockfight', { exact: true });
  await visit(page, server.url('lantern', '/vnlottery?lang=en'));
  await expect(player.dialog).toHaveAccessibleName(player.say('account.login'));
  await page.keyboard.press('Escape');
  await cockfight.click();
  await expect(player.dialog).toHaveAccessibleName(player.say('account.login'));

  await enter(page, server.url('lantern'), { username: 'trying', role: 'trial' }, '/');
  await expect(player.menu).toBeVisible();
  await cockfight.click();
  await expect(player.dialog).toContainText(player.say('in_need_true_account'));
  await player.press('in_increase_submit');

  await enter(page, server.url('lantern'), { username: 'fighter' }, '/');
  await expect(player.menu).toBeVisible();
  await cockfight.click();
  await expect(page.locator('iframe')).toHaveAttribute('src', /\/sandboxGame/);
});

test('a closed game suggests another, which opens in a window where the brand says so', async ({
  page,
  addBrand,
}) => {
  const catalogue = { maintenance: ['IBC_SPORTS_1'], opensIn: 'window' };
  const url = await addBrand('windows', { 'operations.json': { catalogue } });
  await visit(page, `${url}gameListCenter/ibc/sports`);
  const { dialog } = playerAt(page);
  await dialog.getByRole('button', { name: /Closed$/ }).click();
  await expect(dialog).toContainText('closed for maintenance');
  await dialog.getByRole('listitem').getByRole('button').first().click();
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    dialog.getByRole('link', { name: 'Try the demo' }).click(),
  ]);
  await opened.getByRole('button', { name: 'Roll' }).click();
  await expect(opened.getByRole('table', { name: 'Your last rounds' })).toBeVisible();
  await expectAccessible(opened);
});
