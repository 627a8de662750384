import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expectNoSidewaysScroll, hydrated, test, visit } from '../support/browser';
import { flag } from '../support/folders';
import { NEW_PASSWORD, newIdentity, PASSWORD, playerAt } from '../support/player';

const ADULT = { fullname: 'Ana Nguyễn', birthday: '1990-12-31' };

const SAMPLES = {
  aurora: { language: 'en', phone: '07400 1234', details: ADULT, lacks: 'SMS' },
  tucano: {
    language: 'pt-BR',
    phone: '(11) 96123-45',
    details: { ...ADULT, lossLimit: '100', timeLimit: '90' },
    lacks: 'username',
  },
  lantern: { language: 'vi', phone: '091 234 56', details: {} },
};

const BOTH_WAYS = ['USERNAMEREG3', 'MOBILENUMREG3', 'REGMOBVERF3', 'MOBILEVERCODELOGIN3', 'CHNGPASSVERIF3'];

/** The sample itself, or if its flags rule this way out, a copy of it with both ways on. */
async function brandFor(id, way, { server, addBrand }) {
  if (SAMPLES[id].lacks !== way) return server.url(id);
  const [from, copy] = [join(server.directory, id), `${id}-both`];
  cpSync(from, join(server.directory, copy), {
    recursive: true,
    filter: (path) => !path.endsWith('tenant.json'),
  });
  const tenant = JSON.parse(readFileSync(join(from, 'tenant.json'), 'utf8'));
  return addBrand(copy, {
    'whitelabel.json': BOTH_WAYS.map((name) => flag(name, '1')),
    'register.json': { email: { required: true }, fullname: { required: true } },
    'tenant.json': {
      ...tenant,
      domains: [`${copy}.example`],
      domainRoute: undefined,
      merchantCode: undefined,
    },
  });
}

for (const [id, { language, phone, details }] of Object.entries(SAMPLES)) {
  test(`${id} by username: register, sign out, sign in and reset the password`, async ({
    page,
    server,
    addBrand,
  }) => {
    const player = playerAt(page, language);
    const { username, email, cpf } = newIdentity();
    await visit(page, `${await brandFor(id, 'username', { server, addBrand })}register?lang=${language}`);
    await player.fill({ username, password: PASSWORD, confirmPassword: PASSWORD, email, ...details });
    if (id === 'tucano') await player.fill({ cpf });
    await player.agree();
    const sent = page.waitForRequest('**/wps/member/register');
    await player.press('register.action');
    expect((await sent).postData()).toMatch(/^ey[\w-]+(\.[\w-]*){4}$/);
    await expect(page.getByText(player.say('account.welcome')).last()).toBeVisible();
    if (id === 'lantern') await player.closeWelcome();
    await expect(player.menu).toContainText(username);

    await player.signOut();
    await player.signIn({ username, password: PASSWORD });
    await player.signOut();

    await player.press('account.login', player.header);
    await player.press('login.forgot');
    await expect(player.field('email')).toBeVisible();
    await player.fill({ username, email });
    await player.press('forgot.sendLink');
    await expect(player.dialog).toContainText(player.say('in_been_out'));
    await player.press('in_increase_submit');
    await page.getByRole('link', { name: player.say('outbox.title') }).click();
    await page
      .getByRole('link', { name: /\/reset#/ })
      .first()
      .click();
    await player.fill({ newPassword: NEW_PASSWORD }, page);
    await player.press('forgot.reset', page);
    await player.signOut();
    await player.signIn({ username, password: NEW_PASSWORD });
    await expect(player.menu).toContainText(username);
  });

  test(`${id} by SMS, on a phone: register, sign out, sign in and reset the password`, async ({
    page,
    server,
    addBrand,
  }) => {
    const player = playerAt(page, language);
    const { serial, email, cpf } = newIdentity();
    const mobileNum = phone + serial;
    await page.setViewportSize({ width: 360, height: 740 });
    await visit(page, `${await brandFor(id, 'SMS', { server, addBrand })}?lang=${language}`);
    await player.press('account.register', player.header);
    if (id !== 'tucano') await player.tab('mobile');
    await player.fill({ mobileNum, password: PASSWORD, confirmPassword: PASSWORD, ...details });
    if (id === 'aurora') await player.fill({ email });
    if (id === 'tucano') await player.fill({ cpf });
    await player.enterSentCode();
    await player.agree();
    await expectAccessible(page);
    await player.press('register.action');
    if (id === 'lantern') await player.closeWelcome();
    await expect(player.menu).toContainText(new RegExp(`\\+\\d+${serial}$`));
    await expectNoSidewaysScroll(page);

    await player.signOut();
    await player.press('account.login', player.header);
    await player.tab('sms');
    await player.fill({ mobileNum });
    await player.enterSentCode();
    await player.press('account.login');
    await player.signOut();

    await player.press('account.login', player.header);
    await player.press('login.forgot');
    await expect(player.dialog).toContainText(player.say('forgot.title'));
    await player.tab('mobile');
    await player.fill({ mobileNum, newPassword: NEW_PASSWORD });
    await player.enterSentCode();
    await player.press('forgot.reset');
    await player.signOut();

    await player.press('account.login', player.header);
    await player.tab('mobile');
    await player.fill({ mobileNum, password: NEW_PASSWORD });
    await player.press('account.login');
    await expect(player.menu).toBeVisible();
    await page.reload();
    await hydrated(page);
    await expect(player.menu).toBeVisible();
  });
}
