import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLAG_IDS, FLAGS } from '../app/definitions';
import { MEMBER_FACT_IDS } from '../tenant/member-facts';
import { SYSTEM_STATUS } from '../tenant/system-status';
import { SLOTS } from './code-format';
import { BadSupportCode, readSupportCode } from './read-code';
import { placeOf, writeSupportCode } from './write-code';

const STATE = {
  tenant: 'tucano',
  revision: '00ab34cd56ef',
  flags: { ...Object.fromEntries(FLAG_IDS.map((id) => [id, FLAGS[id].default])), 'OWN.FLAG': true },
  language: 'pt-BR',
  mode: 'dark',
  persona: 'agent',
  facts: ['unverified'],
  status: 'regionBlocked',
  sandbox: false,
  route: '/member/security',
};

const CODE = writeSupportCode(STATE);

const GOLDEN = [
  'MQ16WRJ98IFCEO1685EHCMZOK5THQW981FWQSBG7RE6W648WQTJM3FMNXS69K21HBI9IM1EJSOF',
  'MQ16WRJ98IFCEO1685ENEFDNEEU54E61UK43ATI2Q0NZ6WI66844UKRRPWPUD7PHTROP6HU9TSM',
  'MQ16WRJ98IFCEO1685ETT0YSIWUTVE2OXUX1Q69GG3AAV10G5LF9VSBZYIGXCBL9W5WAYH8SX3M',
  'MQ16WRJ98IFCEO1685DNA1UTRIPCRY77879O1MKP3MIRL21J5D7YHP0PXZA80RQBKQWGAH9L0UF',
  'MQ16WRJ98IFCEO1685DN3PY56W0039EO8TL8U06JQZWGUGP657SPRU6ZC0DJ7NEY8HUX6H1QGDX',
];

test('every flag, fact and status has a place in the code', () => {
  expect(SLOTS.flags.toSorted()).toEqual(FLAG_IDS.toSorted());
  expect(SLOTS.facts.toSorted()).toEqual(MEMBER_FACT_IDS.toSorted());
  expect(SLOTS.status).toEqual(Object.keys(SYSTEM_STATUS));
});

test('any state comes back from a short code of capitals and digits', () => {
  const states = fc.record({
    tenant: fc.stringMatching(/^[a-z0-9][a-z0-9_-]{0,15}$/),
    revision: fc.stringMatching(/^[0-9a-f]{12}$/),
    flags: fc.record(Object.fromEntries(FLAG_IDS.map((id) => [id, fc.boolean()]))),
    language: fc.constantFrom('en', 'pt-BR', 'zh-Hant'),
    mode: fc.constantFrom(...SLOTS.mode),
    persona: fc.constantFrom(...SLOTS.persona),
    facts: fc.subarray(SLOTS.facts),
    status: fc.constantFrom(...SLOTS.status),
    sandbox: fc.boolean(),
    route: fc.constantFrom('/', '/inHouse', '/member/security'),
  });
  fc.assert(
    fc.property(states, (state) => {
      const code = writeSupportCode(state);
      expect(code).toMatch(/^MQ1[0-9A-Z]{30,90}$/);
      expect(readSupportCode(code)).toEqual(state);
      expect(readSupportCode(`code${code}0thanks`)).toEqual(state);
      expect(() => readSupportCode(code.slice(0, -1))).toThrow(BadSupportCode);
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('codes of version 1 keep their meaning', () => {
  // Between them, these put each of the first 32 flags in a pattern of its own.
  const patterns = GOLDEN.map((code) => readSupportCode(code).flags);
  const order =
    'REG3 DIRECTREG3 USERNAMEREG3 MOBILENUMPASSREG3 MOBILENUMREG3 REGMOBVERF3 ONECLICKREG3 COMM3 FREEPLAY3 CAPTCHA3 INBOX3 MOBILEVERCODELOGIN3 PASS3 CHNGPASSVERIF3 PWDEXPFORCECHANGE3 FUNDTRANS3 UPLINETRANS3 DOWNLINETRANS3 GAMELO3 DEMOPLAY3 WINNERS3 PROMO3 PTSYS3 VIP3 MISSION3 REDENVELOPE3 RAFFLE3 AGENTPOLICY3 DIVIDEND3 DAILYSAL3 HOURSAL3 REALTIMESAL3';
  for (const [position, id] of order.split(' ').entries())
    expect(
      patterns.reduceRight((number, flags) => number * 2 + Number(flags[id]), 0),
      id,
    ).toBe(position);
  expect(readSupportCode(GOLDEN[0])).toEqual({ ...STATE, flags: patterns[0] });
});

test('a code made before some flags existed decodes without them', () => {
  const older = readSupportCode(writeSupportCode(STATE, { ...SLOTS, flags: SLOTS.flags.slice(0, 11) }));
  expect(Object.keys(older.flags)).toEqual([...SLOTS.flags.slice(0, 11), 'OWN.FLAG']);
  expect(STATE).toMatchObject(older);
});

test('a code from a release with more flags and facts decodes too', () => {
  const more = Array.from({ length: 9 }, (_, index) => `LATER${index}`);
  const slots = { ...SLOTS, flags: [...SLOTS.flags, ...more], facts: [...SLOTS.facts, ...more] };
  expect(readSupportCode(writeSupportCode({ ...STATE, facts: ['unverified', ...more] }, slots))).toEqual(
    STATE,
  );
});

test('a long list of unknown flags does not make a long code', () => {
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`OWN${index}`, true]));
  const code = writeSupportCode({ ...STATE, flags: { ...STATE.flags, ...many } });
  expect(Object.keys(readSupportCode(code).flags)).toEqual(SLOTS.flags);
});

test.each(
  Object.entries({
    'spaces and line breaks': ` ${CODE.match(/.{1,7}/g).join(' \r\n')}\n`,
    'invisible marks': `\u200e${CODE.match(/.{1,20}/g).join('\u200b\u00ad\u00a0')}\ufeff`,
    'a quoted e-mail': `> ${CODE.slice(0, 30)}-\n> ${CODE.slice(30)}.`,
    'chat formatting': `*\`“${CODE}”\`*`,
    'the message around it': `Support code: ${CODE} thanks, and 1 more thing`,
    'a first try that was cut off': `${CODE.slice(0, 30)} sorry, again: ${CODE}`,
    'something like a code before it': `Order MQ2 failed. Code: ${CODE}`,
    'words that touch it': `code${CODE}thanks`,
    'a long chat': `${'Hello, are you there? '.repeat(200)}${CODE}`,
    'Chinese text': `我的支持代码是${CODE}谢谢`,
    'Japanese text': `サポートコードは${CODE}です。`,
    'Thai text': `รหัสของฉันคือ${CODE}ค่ะ`,
    'Korean text': `코드는${CODE}입니다`,
    'lower case': CODE.toLowerCase(),
    'full-width letters': CODE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  }),
)('a code survives %s', (_name, pasted) => {
  expect(readSupportCode(pasted)).toEqual(STATE);
});

test('any one changed, lost, added or swapped character, and any cut, is refused', () => {
  const damaged = [...CODE].flatMap((character, at) => {
    const [before, after] = [CODE.slice(0, at), CODE.slice(at + 1)];
    return [
      ...[...'019AMZЖ'].flatMap((other) => [before + other + after, before + other + character + after]),
      before + after,
      before + after.charAt(0) + character + after.slice(1),
      before,
    ];
  });
  // A character before or after the whole code is the message around it.
  for (const code of damaged.filter((each) => !each.includes(CODE)))
    expect(() => readSupportCode(code), code).toThrow(BadSupportCode);
});

test.each([
  ['hello', /not a support code.*starts with "MQ1"/],
  [CODE.slice(0, -1), /damaged.*copy it again/],
  [CODE.replace('MQ1', 'MQ2'), /version 2.*upgrading/],
  ['MQ1' + 'A'.repeat(1_000_000), /over 20000 characters/],
  [writeSupportCode({ ...STATE, tenant: '../etc' }), /damaged/],
  [writeSupportCode({ ...STATE, route: '//other.example' }), /damaged/],
  [writeSupportCode({ ...STATE, language: '\u001b[2J' }), /damaged/],
])('a refusal names its cause (%#)', (pasted, message) => {
  expect(() => readSupportCode(pasted)).toThrow(message);
});

test.each([
  ['/seamless', '/Seamless?gameCode=ag_12.b&demo&user=maria', '/seamless', '?gameCode=ag_12.b&demo=1'],
  ['/seamless', '/seamless?gameCode=north:moon 2', '/seamless', '?gameCode=north%3Amoon%202'],
  ['/seamless', '/seamless?gameCode=maria@example.com', '/seamless', undefined],
  [
    '/gameListCenter/:vassalage/:gameType',
    '/gameListCenter/ag/rng?search=x',
    '/gameListCenter/ag/rng',
    undefined,
  ],
  ['/gameListCenter/:vassalage/:gameType', '/gameListCenter/maria@example.com/rng', '/404', undefined],
  [undefined, '/maria', '/404', undefined],
])('of the route %s at %s, a code keeps only the page and the game', (pattern, address, route, search) => {
  const code = writeSupportCode({ ...STATE, ...placeOf(pattern, new URL(address, 'http://brand.example')) });
  expect(readSupportCode(code)).toEqual({ ...STATE, route, search });
});
