import { describe, expect, test } from 'vitest';
import { addAuthenticator, answerCheck, appFor } from '../support/authenticator';
import { DEMO_ADMIN } from '../support/money';
import { EVERY_WAY, PASSWORD, PHONE, startBrand } from '../support/visitor';

const NEW_PASSWORD = 'Another-one-8';

const ONLY_THE_APP = { errorCode: 'extra_check_needed', value: { methods: [{ method: 'authenticator' }] } };

/** Alice has every other proof too: a verified phone and address, and a name for her bank account. */
async function withApp(settings) {
  const server = await startBrand({ flags: EVERY_WAY, register: { payeeName: {} }, ...settings });
  const { player } = server;
  const account = {
    username: 'alice',
    password: PASSWORD,
    mobileNum: '+84912345678',
    email: 'alice@example.com',
  };
  const { id: memberId } = (await player.call('sandboxMember', account)).value.userInfo;
  await player.call('updateProfile', { payeeName: 'Alice A' });
  const staff = server.stranger();
  await staff.call('staffLogin', DEMO_ADMIN);
  return { ...server, ...(await addAuthenticator(player)), memberId, staff };
}

/** Each does all that comes before the new password is sent, and resolves to how to send it. */
const RESETS = {
  async phone(browser, { lastCode }) {
    await browser.call('resetCode', PHONE);
    return ['resetByPhone', { ...PHONE, verificationCode: await lastCode() }];
  },
  async 'e-mail'(browser, { outbox }) {
    await browser.call('forgotByEmail', { username: 'alice', email: 'alice@example.com' });
    return ['resetByLink', { code: /#([\w-]+)/.exec((await outbox())[0].text)[1] }];
  },
  async "staff's link"(_browser, { staff, memberId }) {
    const { url } = (await staff.call('resetMember', { memberId, what: 'password', reason: 'Asked' })).value;
    return ['resetByLink', { code: url.split('#')[1] }];
  },
};

describe.each(Object.keys(RESETS))('a reset by %s', (way) => {
  test('changes nothing until the code of the app is given', async () => {
    const server = await withApp();
    const [thief, { stranger, members, nextCode }] = [server.stranger(), server];
    const [call, input] = await RESETS[way](thief, server);
    const before = await members();
    const refusal = await thief.call(call, { ...input, newPassword: NEW_PASSWORD });
    expect(refusal).toMatchObject(ONLY_THE_APP);
    expect(await answerCheck(thief, refusal, '000000')).toBe('invalid_code');
    expect(await members()).toEqual(before);
    expect((await stranger().login('alice', NEW_PASSWORD)).errorCode).toBe('wrong_credentials');

    expect(await answerCheck(thief, refusal, nextCode())).toBe('ok');
    expect(await server.player.outcome('memberInfo')).toBe('session_expired');
    expect((await stranger().login('alice')).errorCode).toBe('wrong_credentials');
    expect((await thief.login('alice', NEW_PASSWORD)).success).toBe(true);
    expect(await stranger().outcome(call, { ...input, newPassword: PASSWORD })).toMatch(/_expired/);
  });

  test('asks a trusted browser too', async () => {
    const server = await withApp();
    const laptop = server.stranger();
    await answerCheck(laptop, await laptop.login('alice'), server.nextCode());
    laptop.token = undefined;
    const [call, input] = await RESETS[way](laptop, server);
    expect(await laptop.call(call, { ...input, newPassword: NEW_PASSWORD })).toMatchObject(ONLY_THE_APP);
  });
});

test('no text, e-mail or name stands in for the app, whatever the brand has set', async () => {
  const { stranger, lastCode, change } = await withApp();
  await change({ flags: EVERY_WAY, accounts: { checkUnknownAddress: false } });
  const thief = stranger();
  const refusal = await thief.login('alice');
  expect(refusal).toMatchObject(ONLY_THE_APP);
  const { ticket } = refusal.value;
  expect([
    await thief.outcome('extraCheckCode', { ticket, method: 'sms' }),
    await thief.outcome('extraCheckCode', { ticket, method: 'email' }),
    await thief.outcome('extraCheck', { ticket, method: 'payeeName', payeeName: 'Alice A' }),
  ]).toEqual(Array(3).fill('not_available'));
  await thief.call('loginCode', PHONE);
  expect(
    await thief.call('login', { type: 'sms', ...PHONE, verificationCode: await lastCode() }),
  ).toMatchObject(ONLY_THE_APP);
});

test('a check that began before the app was added cannot be finished without it', async () => {
  const { player, stranger, lastCode } = await startBrand();
  await player.call('sandboxMember', { username: 'alice', password: PASSWORD, email: 'alice@example.com' });
  const thief = stranger();
  const check = { ticket: (await thief.login('alice')).value.ticket, method: 'email' };
  await thief.call('extraCheckCode', check);
  await addAuthenticator(player);
  expect(await thief.outcome('extraCheck', { ...check, verificationCode: await lastCode() })).toBe(
    'extra_check_expired',
  );
});

test('the holder of an unverified number puts nobody out without the app', async () => {
  const { player, stranger, lastCode } = await startBrand({ flags: { ...EVERY_WAY, REGMOBVERF3: 0 } });
  await player.call('registerMobile', {
    ...PHONE,
    password: PASSWORD,
    confirmPassword: PASSWORD,
    termsAccepted: true,
  });
  await addAuthenticator(player);
  const holder = stranger();
  await holder.call('loginCode', PHONE);
  expect(
    await holder.call('login', { type: 'sms', ...PHONE, verificationCode: await lastCode() }),
  ).toMatchObject(ONLY_THE_APP);
  expect((await player.call('security')).value.phone.verified).toBe(false);
});

test('every browser is asked until it has been trusted, on a known network and by a hand-off link too', async () => {
  const { player, stranger, nextCode } = await withApp();
  const sameNetwork = stranger(player.ip);
  expect(
    await answerCheck(sameNetwork, await sameNetwork.login('alice'), nextCode(), { trustDevice: false }),
  ).toBe('ok');
  expect(
    await answerCheck(sameNetwork, await sameNetwork.login('alice'), nextCode(), { trustDevice: true }),
  ).toBe('ok');
  sameNetwork.ip = '192.0.2.44';
  expect((await sameNetwork.login('alice')).success).toBe(true);
  expect(await stranger(sameNetwork.ip).login('alice')).toMatchObject(ONLY_THE_APP);

  const phone = stranger();
  const refusal = await phone.call('redeemHandOff', (await player.call('createHandOff')).value);
  expect(refusal).toMatchObject(ONLY_THE_APP);
  expect(await answerCheck(phone, refusal, nextCode())).toBe('ok');
  expect(await player.login('alice')).toMatchObject(ONLY_THE_APP);
});

test('a recovery code works once, however it is copied, until it is replaced', async () => {
  const { player, stranger, recoveryCodes, members } = await withApp();
  const signInWith = async (code) => {
    const browser = stranger();
    return answerCheck(browser, await browser.login('alice'), code);
  };
  const [first, second, third, fourth] = recoveryCodes;
  expect(new Set(recoveryCodes).size).toBe(10);
  expect(JSON.stringify(await members())).not.toContain(first.slice(0, 5) + '-');
  expect((await Promise.all([signInWith(first), signInWith(first)])).sort()).toEqual(['invalid_code', 'ok']);
  expect(await signInWith(` ${second.toUpperCase().replace('-', ' ')} `)).toBe('ok');
  expect((await player.call('security')).value.recoveryCodesLeft).toBe(8);

  const renewed = await player.call('renewRecoveryCodes', { password: PASSWORD, verificationCode: third });
  expect([await signInWith(fourth), await signInWith(renewed.value.recoveryCodes[0])]).toEqual([
    'invalid_code',
    'ok',
  ]);
});

test('a password alone neither removes the app, replaces it nor gets recovery codes', async () => {
  const { player, stranger, nextCode, recoveryCodes } = await withApp();
  const password = PASSWORD;
  expect([
    await player.outcome('removeAuthenticator', { password }),
    await player.outcome('removeAuthenticator', { password, verificationCode: '000000' }),
    await player.outcome('renewRecoveryCodes', { password, verificationCode: '000000' }),
    await player.outcome('startAuthenticator', { password }),
  ]).toEqual(['invalid_input', 'invalid_code', 'invalid_code', 'authenticator_changed']);

  const laptop = stranger();
  await answerCheck(laptop, await laptop.login('alice'), nextCode());
  expect(await player.outcome('removeAuthenticator', { password, verificationCode: recoveryCodes[0] })).toBe(
    'ok',
  );
  await addAuthenticator(player);
  const refusal = await laptop.login('alice');
  expect(refusal).toMatchObject(ONLY_THE_APP);
  expect(await answerCheck(laptop, refusal, recoveryCodes[1])).toBe('invalid_code');
});

test('guesses at the code are limited for the account, over any number of sign-ins', async () => {
  const { stranger, nextCode } = await withApp();
  const thief = stranger();
  const refusals = [];
  while (refusals.length < 8) refusals.push(await thief.login('alice'));
  const guesses = refusals.flatMap((refusal) =>
    [1, 2, 3, 4].map(() => answerCheck(thief, refusal, '000000')),
  );
  expect((await Promise.all(guesses)).filter((outcome) => outcome === 'invalid_code')).toHaveLength(10);
  expect(await answerCheck(thief, refusals[0], nextCode())).toBe('too_many_requests');
});

describe('a one-click browser', () => {
  async function oneClick() {
    const server = await startBrand({ flags: EVERY_WAY });
    const { password, userInfo } = (await server.player.call('registerOneClick', { termsAccepted: true }))
      .value;
    const signOut = async (input) => {
      await server.player.call('logout', input);
      server.player.token = undefined;
    };
    return { ...server, password, account: userInfo.account, signOut };
  }

  test('is asked for the app every time', async () => {
    const { player, password, signOut } = await oneClick();
    const { nextCode } = await addAuthenticator(player, password);
    for (let time = 0; time < 2; time++) {
      await signOut();
      const refusal = await player.call('oneClickLogin');
      expect(refusal).toMatchObject(ONLY_THE_APP);
      expect(await answerCheck(player, refusal, nextCode(), { trustDevice: true })).toBe('ok');
    }
  });

  test.each(['by its id', 'with all the others'])(
    'is listed after signing out, and can be revoked %s',
    async (how) => {
      const { player, stranger, account, password, signOut } = await oneClick();
      expect((await player.call('thisBrowser')).value).toEqual({ remembered: 'oneClick' });
      await signOut();
      const laptop = stranger();
      await laptop.login(account, password);
      const devices = (await laptop.call('devices')).value;
      expect(devices).toMatchObject([
        { current: true, signedIn: true },
        { current: false, signedIn: false, remembered: 'oneClick', ip: player.ip },
      ]);
      await laptop.call('signOutDevices', how === 'by its id' ? { id: devices[1].id } : {});
      expect(await player.outcome('oneClickLogin')).toBe('one_click_unknown');
      expect((await laptop.call('devices')).value).toHaveLength(1);
    },
  );

  test('is forgotten at sign-out if the member says so', async () => {
    const { player, signOut } = await oneClick();
    await signOut({ forget: false });
    expect(await player.outcome('oneClickLogin')).toBe('ok');
    await signOut({ forget: true });
    expect((await player.call('oneClickAccount')).value).toEqual({});
    expect(await player.outcome('oneClickLogin')).toBe('one_click_unknown');
  });
});

test('confirming the app again after a lost reply still gives recovery codes, and only those work', async () => {
  const { player, stranger, clock } = await startBrand();
  await player.register('alice');
  const { ticket, secret } = (await player.call('startAuthenticator', { password: PASSWORD })).value;
  const input = { ticket, verificationCode: appFor(secret, clock)() };
  const confirm = async () => (await player.call('confirmAuthenticator', input)).value.recoveryCodes[0];
  const [lost, seen, browser] = [await confirm(), await confirm(), stranger()];
  const refusal = await browser.login('alice');
  expect([await answerCheck(browser, refusal, lost), await answerCheck(browser, refusal, seen)]).toEqual([
    'invalid_code',
    'ok',
  ]);
});
