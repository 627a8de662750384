import { expect } from '@playwright/test';
import { expectNoSidewaysScroll, hydrated, test, visit } from '../support/browser';
import { flag } from '../support/folders';
import { PASSWORD, playerAt } from '../support/player';

const FILES = {
  'whitelabel.json': [flag('MOBILENUMREG3', '1')],
  'register.json': {
    mobileNum: {},
    affiliateCode: { required: true },
    custom: [
      {
        id: 'source',
        type: 'choice',
        label: 'Heard of us by',
        options: ['Radio', 'A friend'],
        required: true,
      },
      { id: 'consent', type: 'checkbox', label: 'I accept the club rules', required: true },
    ],
  },
  'pages/join.json': { title: 'Join', chrome: 'minimal', blocks: [{ type: 'registerForm' }] },
};

test('a form that is filled in and submitted before its scripts arrive registers once they do', async ({
  page,
  addBrand,
}) => {
  const url = await addBrand('campaign', FILES);
  const player = playerAt(page);
  const form = page.getByRole('main');
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, url);
  const agent = await player.sandbox('members', { username: 'recruiter', password: PASSWORD, role: 'agent' });
  const code = await page.evaluate(async (token) => {
    const reply = await fetch('/wps/member/profile', { headers: { authorization: `Bearer ${token}` } });
    return (await reply.json()).value.invitationCode;
  }, agent.token);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js$/, (route) => released.then(() => route.continue()));
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await page.goto(new URL(`/join?affiliateCode=${code}`, url).href, { waitUntil: 'domcontentloaded' });
  await player.fill({ username: 'early', password: PASSWORD, confirmPassword: PASSWORD }, form);
  await form.getByLabel(player.say('field.countryDialingCode')).selectOption('VN');
  await player.fill({ mobileNum: '0912345678' }, form);
  await form.getByLabel('Heard of us by').selectOption('A friend');
  for (const box of await form.getByRole('checkbox').all()) await box.check();
  await player.press('register.action', form);
  await expect(page.locator('html')).not.toHaveAttribute('data-ready');
  await expectNoSidewaysScroll(page);

  release();
  await expect(player.menu).toBeVisible();
  await expect(page).toHaveURL(new URL('/', url).href);
  expect(addresses.filter((address) => address.includes(PASSWORD))).toEqual([]);

  await visit(page, new URL('/member/profile', url).href);
  await expect(page.getByLabel('Heard of us by')).toHaveValue('A friend');
  await expect(page.getByLabel('I accept the club rules')).toBeChecked();
  await expect(page.getByText('Your agent: recruiter')).toBeVisible();

  await page.goto(new URL('/join', url).href);
  await hydrated(page);
  await expect(form.getByRole('heading', { name: 'You already have an account' })).toBeVisible();
});
