import { TOTP } from 'otpauth';
import { describe, expect, test } from 'vitest';
import { PASSWORD, PHONE, startBrand } from '../support/visitor';

const password = PASSWORD;

async function withAlice(contacts, settings) {
  const server = await startBrand(settings);
  await server.player.call('sandboxMember', { username: 'alice', password, ...contacts });
  return server;
}

describe('the extra check at an unknown address', () => {
  test.each(['sms', 'email'])('by %s, after which the device is trusted anywhere', async (method) => {
    const { player, stranger, lastCode } = await withAlice({
      mobileNum: '+84912345678',
      email: 'alice@example.com',
    });
    expect((await player.login('alice')).success).toBe(true);
    const phone = stranger();
    const { errorCode, value } = await phone.login('alice');
    expect(errorCode).toBe('extra_check_needed');
    expect(value.methods).toEqual([
      { method: 'sms', hint: '•••678' },
      { method: 'email', hint: 'a•••@example.com' },
    ]);
    const check = { ticket: value.ticket, method };
    await phone.call('extraCheckCode', check);
    expect(await phone.outcome('extraCheck', { ...check, verificationCode: '1' })).toBe('invalid_code');
    expect(await phone.outcome('extraCheck', { ...check, method: 'payeeName', payeeName: 'x' })).toBe(
      'not_available',
    );
    expect(await phone.outcome('extraCheck', { ...check, verificationCode: await lastCode() })).toBe('ok');
    phone.ip = '192.0.2.44';
    expect((await phone.login('alice')).success).toBe(true);
  });

  test('by bank account name, asked again if the device is not to be trusted', async () => {
    const { player, stranger, change } = await startBrand({ register: { payeeName: { enabled: true } } });
    await player.register('alice', { payeeName: 'Nguyễn An' });
    const cafe = stranger();
    const check = {
      ticket: (await cafe.login('alice')).value.ticket,
      method: 'payeeName',
      trustDevice: false,
    };
    expect(await cafe.outcome('extraCheck', { ...check, payeeName: 'Someone' })).toBe('wrong_name');
    expect(await cafe.outcome('extraCheck', { ...check, payeeName: 'NGUYỄN  AN'.normalize('NFD') })).toBe(
      'ok',
    );
    expect(await cafe.outcome('extraCheck', { ...check, payeeName: 'Nguyễn An' })).toBe(
      'extra_check_expired',
    );
    expect((await cafe.login('alice')).errorCode).toBe('extra_check_needed');
    await change({ accounts: { checkUnknownAddress: false } });
    expect((await cafe.login('alice')).success).toBe(true);
  });

  test('by authenticator, whose codes work once, until it is removed', async () => {
    const { player, stranger, clock } = await withAlice();
    expect(await player.outcome('startAuthenticator', { password: 'wrong' })).toBe('wrong_password');
    const { ticket, secret } = (await player.call('startAuthenticator', { password })).value;
    const shown = () => ({ verificationCode: new TOTP({ secret }).generate({ timestamp: clock.now }) });
    expect(await player.outcome('confirmAuthenticator', { ticket, ...shown() })).toBe('ok');

    const phone = stranger();
    const check = { ticket: (await phone.login('alice')).value.ticket, method: 'authenticator' };
    expect(await phone.outcome('extraCheck', { ...check, ...shown() })).toBe('invalid_code');
    clock.now += 30_000;
    expect(await phone.outcome('extraCheck', { ...check, ...shown() })).toBe('ok');
    clock.now += 30_000;
    await player.call('removeAuthenticator', { password, ...shown() });
    expect((await stranger('192.0.2.44').login('alice')).success).toBe(true);
  });
});

test('a phone and an e-mail address are verified by a code and the password', async () => {
  const { player, lastCode } = await withAlice();
  await player.call('phoneCode', PHONE);
  const phone = { ...PHONE, verificationCode: await lastCode() };
  expect(await player.outcome('verifyPhone', { ...phone, password: 'wrong' })).toBe('wrong_password');
  await player.call('verifyPhone', { ...phone, password });
  await player.call('emailCode', { email: 'alice@example.com' });
  const proof = { verificationCode: await lastCode(), password };
  expect(await player.outcome('verifyEmail', { ...proof, email: 'other@example.com' })).toBe('code_expired');
  await player.call('verifyEmail', { ...proof, email: 'alice@example.com' });
  expect((await player.call('security')).value).toMatchObject({
    phone: { address: '+84912345678', verified: true },
    email: { address: 'alice@example.com', verified: true },
  });
});

test('a payment password is changed with the old one, and guesses are limited', async () => {
  const { player } = await withAlice();
  const set = (paymentPassword, oldPaymentPassword) =>
    player.outcome('setPaymentPassword', {
      password,
      paymentPassword,
      confirmPaymentPassword: paymentPassword,
      oldPaymentPassword,
    });
  expect(await set('135790')).toBe('ok');
  expect(await set('246801')).toBe('invalid_input');
  expect(await set('246801', '135790')).toBe('ok');
  for (let guess = 0; guess < 5; guess++)
    expect(await set('999999', '135790')).toBe('wrong_payment_password');
  expect(await set('999999', '246801')).toBe('too_many_requests');
});

test('a member edits a nickname and an avatar, and gives a name only once', async () => {
  const { player } = await withAlice({}, { register: { fullname: { enabled: true } } });
  await player.call('setIcon', { avatar: 'fish' });
  expect(
    (await player.call('updateProfile', { nickname: '<b>x</b>', fullname: 'Alice A' })).value,
  ).toMatchObject({
    nickname: '<b>x</b>',
    avatar: 'fish',
  });
  expect(
    (await player.call('updateProfile', { nickname: 'Al', fullname: 'Bob' })).value.fields,
  ).toHaveProperty('fullname');
  expect((await player.call('profile')).value.values).toEqual({ nickname: '<b>x</b>', fullname: 'Alice A' });
});

test("a member sees and signs out their own devices, and nobody else's", async () => {
  const { player, stranger } = await withAlice();
  const [phone, carol] = [stranger(), stranger()];
  await phone.call(
    'login',
    { username: 'alice', password },
    { 'user-agent': 'Mozilla/5.0 (Android) Firefox/140 Mobile' },
  );
  await carol.register('carol');
  const devices = (await player.call('devices')).value;
  expect(devices).toMatchObject([
    { current: true },
    { name: 'Firefox · Android', handheld: true, ip: phone.ip },
  ]);
  expect(await carol.outcome('signOutDevices', { id: devices[1].id })).toBe('device_unknown');
  await player.call('signOutDevices', { id: devices[1].id });
  expect(await phone.outcome('memberInfo')).toBe('session_expired');
  expect(await player.outcome('memberInfo')).toBe('ok');
});
