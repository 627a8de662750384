import { describe, expect, test } from 'vitest';
import { identity } from '../support/folders';
import { brand, EVERY_WAY, MINUTE_MS, PASSWORD, PHONE, startBrand, visitor } from '../support/visitor';

const byMobile = (more) => ({
  ...PHONE,
  password: PASSWORD,
  confirmPassword: PASSWORD,
  termsAccepted: true,
  ...more,
});

describe('by username', () => {
  test('signs the new member in, and stores only hashes', async () => {
    const { player, members } = await startBrand();
    const { value } = await player.register('alice');
    expect(value).toMatchObject({
      firstTimeLogin: true,
      passwordExpired: false,
      userInfo: { account: 'alice', type: 0 },
    });
    expect(Buffer.from(value.token, 'base64url')).toHaveLength(16);
    expect((await player.call('memberInfo')).value.account).toBe('alice');
    expect((await members())[0].password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  });

  test('twenty parallel registrations of one name make one account', async () => {
    const { stranger, members } = await startBrand();
    const replies = await Promise.all(Array.from({ length: 20 }, () => stranger().register('alice')));
    expect(replies.map(({ errorCode = 'ok' }) => errorCode).sort()).toEqual([
      'ok',
      ...Array(19).fill('username_taken'),
    ]);
    expect(await members()).toHaveLength(1);
  });

  test('"Alice" and "alice " are one account, and another brand has its own', async () => {
    const server = await startBrand({}, { other: brand('other') });
    await server.player.register('Alice');
    expect((await server.stranger().register('alice ')).errorCode).toBe('username_taken');
    expect((await server.player.login(' ALICE ')).value.userInfo.account).toBe('Alice');
    expect((await visitor(server, { host: 'other.example' }).register('alice')).success).toBe(true);
  });

  test('names every field at fault, in the language asked for, and makes nothing', async () => {
    const { player, members } = await startBrand({ register: { email: { required: true } } });
    const form = { username: '1x', password: PASSWORD, confirmPassword: 'other' };
    const { status, message, value } = await player.call('register', form);
    expect(status).toBe(400);
    expect(message).toBe('Username: Use 4–16 letters and digits, starting with a letter.');
    expect(Object.keys(value.fields)).toEqual(['username', 'confirmPassword', 'email', 'termsAccepted']);
    expect((await player.call('register', form, { language: 'pt-BR' })).message).toMatch(/letras/);
    expect(await members()).toEqual([]);
  });

  test('takes names in any script, stores them as NFC, and ignores a field that the brand hides', async () => {
    const { player } = await startBrand({
      register: { fullname: { enabled: true }, payeeName: { enabled: true } },
    });
    await player.register('alice', {
      fullname: 'มีโชค',
      payeeName: 'Nguyễn'.normalize('NFD'),
      zalo: 'unasked',
    });
    expect((await player.call('profile')).value.values).toEqual({
      fullname: 'มีโชค',
      payeeName: 'Nguyễn'.normalize('NFC'),
    });
  });

  test('never maps the digits of a password, and trims it the same way both times', async () => {
    const { player } = await startBrand();
    await player.register('alice', { password: ' secret١٢٣٤ ', confirmPassword: 'secret١٢٣٤' });
    expect((await player.login('alice', 'secret1234')).status).toBe(401);
    expect((await player.login('alice', 'secret١٢٣٤  ')).status).toBe(200);
  });

  test("asks for the jurisdiction's fields, and counts age in the brand's time zone", async () => {
    const { player, clock } = await startBrand({
      tenant: { jurisdiction: 'BR', timeZone: 'America/Sao_Paulo' },
    });
    expect(Object.keys((await player.register('alice')).value.fields)).toEqual(
      expect.arrayContaining(['birthday', 'idNumber', 'lossLimit', 'timeLimit']),
    );
    const form = {
      fullname: 'Ana',
      birthday: '2009-01-16',
      idNumber: '529.982.247-25',
      lossLimit: '50',
      timeLimit: '60',
    };
    clock.now = Date.UTC(2027, 0, 16, 2, 59);
    expect((await player.register('alice', form)).value.fields).toEqual({
      birthday: 'You must be 18 or over.',
    });
    clock.now += MINUTE_MS;
    expect((await player.register('alice', { ...form, idNumber: '529.982.247-26' })).message).toMatch(/^CPF/);
    expect((await player.register('alice', form)).success).toBe(true);
  });
});

describe('by mobile number', () => {
  test.each([
    ['+84 0912 345 678', '55'],
    ['0912345678', '+84'],
    ['٠٩١٢٣٤٥٦٧٨', '84'],
    ['０９１２-３４５-６７８', '84'],
  ])('%s with the code %s is +84912345678', async (mobileNum, countryDialingCode) => {
    const { player, stranger } = await startBrand({ flags: { MOBILENUMREG3: 1 } });
    const { value } = await player.call('registerMobile', byMobile({ mobileNum, countryDialingCode }));
    expect(value.userInfo.account).toBe('+84912345678');
    expect((await stranger().call('registerMobile', byMobile())).status).toBe(409);
    expect(await stranger().outcome('login', { type: 'mobile', ...PHONE, password: PASSWORD })).toBe('ok');
  });

  test.each(['+44 20 7946 0123', '+44 909 879 0123'])(
    '%s, not a mobile, is sent no code',
    async (mobileNo) => {
      const { player, outbox } = await startBrand({ flags: EVERY_WAY });
      expect((await player.call('registerCode', { mobileNo })).message).toContain(
        'not a valid mobile number',
      );
      expect(await outbox()).toEqual([]);
    },
  );

  test('REGMOBVERF3 needs the code, in any digits, and a refusal for another field does not spend it', async () => {
    const { player, stranger, lastCode } = await startBrand({
      flags: EVERY_WAY,
      register: { mobileNum: { enabled: true } },
    });
    await stranger().register('taken');
    expect((await player.call('registerMobile', byMobile())).value.fields).toHaveProperty('verificationCode');
    expect((await player.call('registerCode', { mobileNo: '+84912345678' })).value).toEqual({
      expiredMinutes: 3,
    });
    const verificationCode = (await lastCode()).replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
    expect((await player.register('taken', { ...PHONE, verificationCode })).errorCode).toBe('username_taken');
    expect(await player.outcome('registerMobile', byMobile({ verificationCode }))).toBe('ok');
    expect((await player.call('security')).value.phone).toEqual({ address: '+84912345678', verified: true });
  });

  test('without MOBILENUMPASSREG3 the account has no password and cannot be given one', async () => {
    const { player } = await startBrand({
      flags: { MOBILENUMREG3: 1, MOBILENUMPASSREG3: 0, MOBILEVERCODELOGIN3: 1 },
    });
    await player.call('registerMobile', byMobile());
    expect(
      await player.outcome('changePassword', { newPassword: PASSWORD, confirmNewPassword: PASSWORD }),
    ).toBe('not_available');
    expect((await player.login('+84912345678')).status).toBe(401);
    expect(await player.outcome('login', { type: 'mobile', ...PHONE, password: PASSWORD })).toBe(
      'not_available',
    );
  });
});

describe('invitations', () => {
  async function withAgent(settings) {
    const server = await startBrand(settings);
    const agent = server.stranger();
    await agent.call('sandboxMember', { username: 'boss', password: PASSWORD, role: 'agent' });
    return { ...server, code: (await agent.call('profile')).value.invitationCode };
  }

  test('a code in the form or the URL puts the member under its agent', async () => {
    const { stranger, code } = await withAgent({ register: { affiliateCode: { enabled: true } } });
    const forms = [
      { affiliateCode: code.toLowerCase() },
      { registerUrl: `https://demo.example/?affiliateCode=${code}` },
    ];
    for (const [index, form] of forms.entries()) {
      const player = stranger();
      await player.register(`alice${index}`, form);
      expect((await player.call('profile')).value.upline).toBe('boss');
    }
  });

  test('a wrong code is refused if it was typed, and only recorded if it came with a link', async () => {
    const { player, code } = await withAgent({ register: { affiliateCode: { enabled: true } } });
    expect(await player.outcome('checkAffiliate', { code })).toBe('ok');
    expect(await player.outcome('checkAffiliate', { code: 'NOBODY' })).toBe('invitation_code_error');
    expect((await player.register('alice', { affiliateCode: 'NOBODY' })).errorCode).toBe(
      'invitation_code_error',
    );
    await player.register('alice', { registerUrl: '/?affiliateCode=NOBODY' });
    expect((await player.call('profile')).value.upline).toBeUndefined();
  });

  test("a member's code refers a friend and makes no upline, and a domain has its own code", async () => {
    const { player, stranger, members, code, edit } = await withAgent();
    await player.register('alice');
    const referralCode = (await player.call('profile')).value.invitationCode;
    await edit('demo', {
      'tenant.json': identity('demo', { domainRoute: [{ domain: 'demo.example', affiliateCode: code }] }),
    });
    await stranger().register('carol', { referralCode });
    const [alice, boss, carol] = await members();
    expect(carol).toMatchObject({ referrer_id: alice.id, upline_id: boss.id });
  });

  test.each([
    ['referralCode', 'affiliateCode', 'upline_id'],
    ['affiliateCode', 'referralCode', 'referrer_id'],
  ])("a required %s that is filled from a link's %s sets only %s", async (field, linked, column) => {
    const { player, members, code } = await withAgent({ register: { [field]: { required: true } } });
    const fromLink = (value) => ({ [field]: value, registerUrl: `/?${linked}=${value}` });
    expect((await player.register('alice', fromLink('NOBODY'))).errorCode).toBe('invitation_code_error');
    await player.register('alice', fromLink(code));
    const [alice, boss] = await members();
    expect(alice).toMatchObject({ upline_id: null, referrer_id: null, [column]: boss.id });
  });

  test("a member's code in the invitation field refers a friend, and leaves the link's agent their upline", async () => {
    const { player, stranger, members, code } = await withAgent({
      register: { affiliateCode: { enabled: true } },
    });
    await player.register('alice');
    const affiliateCode = (await player.call('profile')).value.invitationCode;
    expect(await player.outcome('checkAffiliate', { code: affiliateCode })).toBe('ok');
    await stranger().register('carol', { affiliateCode });
    await stranger().register('david', { affiliateCode, registerUrl: `/?affiliateCode=${code}` });
    const [alice, boss, carol, david] = await members();
    expect(carol).toMatchObject({ referrer_id: alice.id, upline_id: null });
    expect(david).toMatchObject({ referrer_id: alice.id, upline_id: boss.id });
  });
});

test('one click makes an account that only this browser can enter without its password', async () => {
  const { player, stranger } = await startBrand({ flags: { ONECLICKREG3: 1 } });
  expect((await player.call('registerOneClick')).value.fields).toHaveProperty('termsAccepted');
  const { password, userInfo } = (await player.call('registerOneClick', { termsAccepted: true })).value;
  await player.call('logout');
  player.token = undefined;
  expect((await player.call('oneClickAccount')).value).toEqual({ account: userInfo.account });
  expect((await player.call('oneClickLogin')).value.userInfo.id).toBe(userInfo.id);
  expect(await stranger().outcome('oneClickLogin')).toBe('one_click_unknown');
  expect((await stranger().login(userInfo.account, password)).success).toBe(true);
});

test('a first sign-in with Google asks for the form once, and only in the browser that began it', async () => {
  const { player, stranger, change } = await startBrand({ operations: { google: { provider: 'sandbox' } } });
  const signIn = async (code, finisher = player) => {
    const { url } = (await player.call('startSocial', { service: 'google' })).value;
    return finisher.call('finishSocial', {
      code,
      state: new URL(url, 'https://x').searchParams.get('state'),
    });
  };
  expect(await player.outcome('startSocial', { service: 'facebook' })).toBe('not_available');
  expect((await signIn('ana', stranger())).errorCode).toBe('social_failed');
  const form = { ticket: (await signIn('ana')).value.ticket, termsAccepted: true };
  const { userInfo } = (await player.call('registerSocial', form)).value;
  expect(await stranger().outcome('registerSocial', form)).toBe('social_failed');
  await change({ flags: { DIRECTREG3: 0 }, operations: { google: { provider: 'sandbox' } } });
  expect((await signIn('ana')).value.userInfo.id).toBe(userInfo.id);
  expect((await signIn('bob')).errorCode).toBe('contact_your_agent');
});
