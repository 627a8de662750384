import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, test, visit } from '../support/browser';
import { openOffice } from '../support/desk';
import { PAYMENT_PASSWORD, picture } from '../support/money';
import { enter, PASSWORD, playerAt } from '../support/player';
import { deposit, euros, openSlot, SLOT, spin } from '../support/slot';

const PHONE = { width: 360, height: 740 };

const promotions = (...offers) =>
  offers.map((offer) => ({ id: offer.kind.toLowerCase(), type: 'special', offer }));

/** Figures in a sentence are set in direction marks. */
const marked = (figure) => `\u2068${figure}\u2069`;

const card = (page, name) => page.getByRole('article', { name, exact: true });
const balanceOf = (page) => page.getByRole('banner').getByRole('group', { name: 'Balance' });
const goTo = (page, name) =>
  page.getByRole('main').getByRole('navigation').getByRole('link', { name }).click();

test('bonuses, a check-in, a rebate, a draw, a mission and a VIP level each reach the balance', async ({
  page,
  addBrand,
}) => {
  const url = await addBrand('perks', {
    'catalogue.json': [SLOT],
    'content/promotions.json': promotions(
      { kind: 'signUp', amount: '3', wagering: 2 },
      { kind: 'depositMatch', percent: 10, minDeposit: '20', maxBonus: '4', wagering: 1 },
      { kind: 'checkIn', days: ['0.10', '0.20'] },
      { kind: 'rebate' },
      { kind: 'redEnvelope', min: '0.88', max: '0.88', perDay: 5, minValidBet: '2' },
      { kind: 'raffle', validBetPerTicket: '6', maxTickets: 3, prizes: [{ amount: '1.50', weight: 1 }] },
    ),
    'content/missions.json': [{ id: 'three', goal: 'bets', target: '3', period: 'monthly', amount: '0.30' }],
    'content/vip.json': [{ id: 'silver', title: 'Silver', validBet: '5', amount: '7' }],
  });
  await page.setViewportSize(PHONE);
  await enter(page, url, { username: 'alice' }, '/promotions');
  const player = playerAt(page);

  await page.getByRole('main').getByText('Welcome bonus').click();
  await expect(player.dialog).toContainText(
    'The bonus is locked until your valid bets reach 2 times its amount.',
  );
  await player.press('claim.join');
  await expect(player.dialog).toContainText(`${marked('€0.00')} of ${marked('€6.00')}`);
  await player.press('common.close');

  await player.choose('rewards.title');
  await player.press('claim.join', card(page, 'Deposit bonus'));
  await expect(player.dialog).toContainText('Your own money and winnings are never locked.');
  await player.press('claim.join');
  await card(page, 'Deposit bonus').getByRole('link', { name: 'Deposit' }).click();
  await deposit(page, '50');
  await expect(balanceOf(page)).toContainText('€50.00');
  await goTo(page, 'Reward centre');
  await expect(card(page, 'Deposit bonus')).toContainText(`${marked('€0.00')} of ${marked('€4.00')}`);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await openSlot(page);
  let held = 5000 + (await spin(page, 3));
  const claim = async (name, key, amount) => {
    await player.press(key, card(page, name));
    if (key === 'claim.open' || key === 'claim.draw') {
      await expect(player.dialog).toContainText(`You received ${marked(euros(amount))}.`);
      await player.press('in_increase_submit');
    }
    await expect(balanceOf(page)).toContainText(euros((held += amount)));
  };
  await player.choose('rewards.title');
  const menu = page.getByRole('main').getByRole('navigation');
  await expect(menu.getByRole('link', { name: 'Reward centre' })).toContainText('6 waiting');
  await claim('Welcome bonus', 'claim.claim', 300);
  await claim('Deposit bonus', 'claim.claim', 400);
  await claim('Daily check-in', 'claim.checkIn', 10);
  await claim('Rebate on your bets', 'claim.claim', 7);
  await claim('Red envelope', 'claim.open', 88);
  await claim('Prize draw', 'claim.draw', 150);
  await expect(menu.getByRole('link', { name: 'Reward centre' })).toHaveText('Reward centre');

  await goTo(page, 'Missions');
  await claim('Monthly mission', 'claim.claim', 30);
  await goTo(page, 'VIP club');
  await claim('Silver', 'claim.claim', 700);
  await goTo(page, 'Missions');
  await expect(page.getByRole('term').filter({ hasText: 'You' })).toHaveText(/^1 a/);
  await goTo(page, 'Bonus details');
  await expect(page.getByRole('main')).toContainText('Paid so far€16.85');
});

test('a member gives up a bonus and keeps their own money', async ({ page, addBrand }) => {
  await enter(page, await addBrand('quitter', {}), { username: 'alice', balance: '40' }, '/member/rewards');
  const player = playerAt(page);
  await player.press('claim.join', card(page, 'Welcome bonus'));
  await player.press('claim.join');
  await player.press('claim.giveUp', card(page, 'Welcome bonus'));
  await player.press('claim.giveUp');
  await expect(card(page, 'Welcome bonus')).toContainText('You gave this bonus up.');
  await expect(balanceOf(page)).toContainText('€40.00');
});

test('leaving an offer on a stale page keeps the bonus that has started since', async ({
  page,
  context,
  addBrand,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const offers = promotions({
    kind: 'depositMatch',
    percent: 10,
    minDeposit: '20',
    maxBonus: '4',
    wagering: 1,
  });
  const url = await addBrand('stale', { 'content/promotions.json': offers });
  // The page hears no live events.
  await page.route('**/wps/events', () => undefined);
  await enter(page, url, { username: 'alice' }, '/member/rewards');
  const [player, offer] = [playerAt(page), card(page, 'Deposit bonus')];
  await player.press('claim.join', offer);
  await player.press('claim.join');
  await expect(offer).toContainText('Leave the offer');

  const other = await context.newPage();
  const token = await page.evaluate(() => sessionStorage.token);
  await other.addInitScript((value) => sessionStorage.setItem('token', value), token);
  await visit(other, `${url}member/deposit`);
  await deposit(other, '50');
  await expect(balanceOf(other)).toContainText('€50.00');
  await goTo(other, 'Reward centre');
  await expect(card(other, 'Deposit bonus')).toContainText('Give up the bonus');

  await player.press('claim.leave', offer);
  await expect(offer).toContainText(`${marked('€0.00')} of ${marked('€4.00')}`);
  await expect(offer.getByRole('alert')).toContainText('has changed');
});

test(
  'staff reject one entry in an activity and pay the next',
  { tag: '@pictures' },
  async ({ page, context, addBrand }) => {
    const offers = promotions({ kind: 'activity', amount: '10', maxTotal: '13.10' });
    const url = await addBrand('social', { 'content/promotions.json': offers });
    await enter(page, url, { username: 'alice' }, '/member/rewards');
    const [player, activity, desk] = [
      playerAt(page),
      card(page, 'Take part'),
      await openOffice(context, url),
    ];
    const send = async (comment) => {
      await player.press('claim.enter', activity);
      await player.dialog.getByLabel('Comment').fill(comment);
      // Over the server's limit, so the browser has to draw it again.
      const buffer = Buffer.concat([await picture().toBuffer(), Buffer.alloc(5 * 2 ** 20)]);
      await player.dialog
        .locator('input[type=file]')
        .setInputFiles({ name: 'post.png', mimeType: 'image/png', buffer });
      await expect(player.dialog.getByAltText('post.png')).toBeAttached();
      await player.press('claim.enter');
      await expect(activity).toContainText('Being reviewed');
      await desk.page.reload();
      await desk.go('Claims');
      await expect(desk.page.getByRole('main')).toContainText(comment);
    };
    await send('<b>Shared</b> it');
    await desk.act('Reject', { Reason: 'We cannot see the post.' });
    await expect(activity).toContainText('We cannot see the post.');
    await send('Here it is again');
    await desk.act('Approve', { 'Amount to pay': '8' });
    await expect(balanceOf(page)).toContainText('€8.00');
    await expect(activity).toContainText('€5.10');
  },
);

test('a friend who registers by the link and plays earns the inviter a reward', async ({
  page,
  browser,
  addBrand,
}) => {
  const referral = { kind: 'referral', amount: '5', friendDeposit: '10', friendValidBet: '2', maxFriends: 3 };
  const url = await addBrand('friends', {
    'catalogue.json': [SLOT],
    'operations.json': { botCheck: { provider: 'none' } },
    'content/promotions.json': promotions(referral),
  });
  await enter(page, url, { username: 'alice' }, '/member/referral');
  const link = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();

  const other = await browser.newPage();
  const friend = playerAt(other);
  await visit(other, link);
  await friend.fill({ username: 'bobby', password: PASSWORD, confirmPassword: PASSWORD });
  await friend.agree();
  await friend.press('register.action');
  await balanceOf(other).getByRole('link', { name: 'Deposit' }).click();
  await deposit(other, '10');
  await expect(balanceOf(other)).toContainText('€10.00');
  await page.reload();
  await expect(page.getByRole('table', { name: 'Your friends' })).toContainText('Not qualified yet');
  await openSlot(other);
  await spin(other, 1);
  await other.close();

  await expect(async () => {
    await page.reload();
    await expect(page.getByRole('row', { name: /Qualified$/ })).toBeVisible({ timeout: 10_000 });
  }).toPass();
  await playerAt(page).press('claim.claim', card(page, 'Invite a friend'));
  await expect(balanceOf(page)).toContainText('€5.00');
  await expectAccessible(page);
});

test('points from bets are converted, and redeemed once staff approve', async ({
  page,
  context,
  addBrand,
}) => {
  const items = [{ id: 'five', title: 'Five euros', points: 250, amount: '5', stock: 1 }];
  const url = await addBrand('shop', {
    'catalogue.json': [SLOT],
    'content/points.json': { validBetPerPoint: '0.01', convert: { points: 100, amount: '1' }, items },
  });
  await page.setViewportSize(PHONE);
  await enter(page, url, { username: 'alice', balance: '10', paymentPassword: PAYMENT_PASSWORD }, '/');
  await openSlot(page);
  const held = 1000 + (await spin(page, 2));
  await visit(page, `${url}pointMall`);
  const [player, main] = [playerAt(page), page.getByRole('main')];
  await expect(main).toContainText('400 points');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await player.press('mall.redeem', card(page, 'Five euros'));
  await player.fill({ paymentPassword: PAYMENT_PASSWORD });
  await player.press('mall.redeem');
  await expect(card(page, 'Five euros')).toContainText('Sold out');
  await player.press('mall.convert', main);
  await player.fill({ paymentPassword: PAYMENT_PASSWORD });
  await player.press('mall.convert');
  await expect(balanceOf(page)).toContainText(euros(held + 100));
  await expect(main.getByText('50 points', { exact: true })).toBeVisible();

  await goTo(page, 'Redeem history');
  await expect(main).toContainText('In process');
  const desk = await openOffice(context, url);
  await desk.go('Redemptions');
  await desk.act('Approve');
  await expect(main).toContainText('Approved');
  await expect(balanceOf(page)).toContainText(euros(held + 600));
  await goTo(page, 'Points details');
  await expect(main.locator('tbody tr')).toHaveText([/Converted.*−100/, /Redeemed.*−250/, /Bets.*\+400/]);
  await page.reload();
  await expect(main.getByRole('link', { name: 'Points details' })).toBeInViewport({ ratio: 0.99 });
});
