import { randomUUID } from 'node:crypto';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { pathParameters } from '@/shared/api/call-path';
import { takesKey } from '@/shared/api/endpoint';
import { hasBody } from '@/shared/api/has-body';
import { Id } from '@/shared/api/parts';
import { ENDPOINTS } from '@/shared/app/definitions';
import { DEMO_ADMIN } from '../support/money';
import { brand, EVERY_WAY, PASSWORD, startBrand, visitor } from '../support/visitor';

const CALLS = Object.entries(ENDPOINTS).map(([name, endpoint]) => ({ name, gate: {}, ...endpoint }));

/** A brand on which every gate can open. */
const ALL_ON = {
  flags: Object.assign(
    { ...EVERY_WAY },
    ...CALLS.flatMap(({ gate }) => gate.flags ?? []).map((id) => ({ [id]: 1 })),
  ),
  operations: {
    rateLimits: { enabled: false },
    google: { provider: 'sandbox' },
    wallet: { type: 'transfer' },
  },
};

const ODD_TEXTS = [
  '',
  ' ',
  'x',
  '\0',
  "'; drop table members; --",
  '<b>é</b>😀',
  '9'.repeat(200),
  'x'.repeat(5000),
];
const WRONG_TYPES = [['a', 'b'], { nested: true }, '\ud800'];

/** Starting a server takes as long as trying a call. Each call still gets an account of its own. */
const CALLS_PER_SERVER = 10;

const ajv = new Ajv({ strict: false });

let accountsMade = 0;
let published;

async function signedIn(server, role, facts) {
  const someone = visitor(server);
  const account = { username: `user${accountsMade++}`, password: PASSWORD, role, facts };
  if (role === 'staff') await someone.call('staffLogin', DEMO_ADMIN);
  else if (role !== 'guest') await someone.call('sandboxMember', account);
  return someone;
}

function plausible({ type, enum: choices, minimum = 1, pattern }) {
  if (pattern && pattern === Id.pattern) return randomUUID();
  return (
    choices?.[0] ??
    { string: 'x', integer: minimum, number: minimum, boolean: true, array: [], object: {} }[type]
  );
}

/** An input that passes the schema, with every field or only the required ones. */
function sampleInput({ properties, required = [] }, names = required) {
  return Object.fromEntries(names.map((name) => [name, plausible(properties[name])]));
}

test('a call for certain audiences refuses every other', async () => {
  const server = await startBrand(ALL_ON);
  const offer = { kind: 'referral', amount: 1, friendDeposit: 1, friendValidBet: 1, maxFriends: 1 };
  await server.edit('demo', { 'content/promotions.json': [{ id: 'friends', type: 'special', offer }] });
  for (const role of ['guest', 'trial', 'member', 'agent']) {
    const someone = await signedIn(server, role);
    for (const { name, request } of CALLS.filter(({ gate }) => gate.audience?.includes(role) === false))
      expect((await someone.call(name, sampleInput(request))).status, `${name} as ${role}`).toBe(
        role === 'guest' ? 401 : 403,
      );
  }
});

test('a call is refused when any flag of its gate is off', async () => {
  const server = await startBrand(ALL_ON);
  const agent = await signedIn(server, 'agent');
  for (const flag of new Set(CALLS.flatMap(({ gate }) => gate.flags ?? []))) {
    await server.change({ ...ALL_ON, flags: { ...ALL_ON.flags, [flag]: 0 } });
    for (const { name, request } of CALLS.filter(({ gate }) => gate.flags?.includes(flag))) {
      const { status, value } = await agent.call(name, sampleInput(request));
      expect(status, `${name} without ${flag}`).toBe(403);
      expect(value.reasons).toContainEqual({ kind: 'flag', flag });
    }
  }
});

test('a call under /sandbox does not exist outside the sandbox', async () => {
  const outside = visitor(await (await startBrand(ALL_ON)).anotherNode({ sandbox: false }));
  const calls = CALLS.filter(({ path }) => path.startsWith('/sandbox/'));
  expect(calls).not.toEqual([]);
  for (const { name, request } of calls)
    expect((await outside.call(name, sampleInput(request))).status, name).toBe(404);
});

test('a call that moves money needs an Idempotency-Key', async () => {
  const server = await startBrand(ALL_ON);
  const calls = CALLS.filter(takesKey);
  expect(calls.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['deposit', 'withdraw', 'transferToUpline']),
  );
  for (const { name, request, gate, staff } of calls) {
    const someone = await signedIn(server, staff ? 'staff' : 'agent', gate.facts);
    expect(await someone.outcome(name, sampleInput(request), { 'idempotency-key': '' }), name).toBe(
      'idempotency_key_required',
    );
  }
});

test("one brand's token is 401 on every call of another", async () => {
  const server = await startBrand(ALL_ON, { other: brand('other', ALL_ON) });
  const owner = await signedIn(server, 'agent');
  for (const { name, request } of CALLS) {
    const abroad = visitor(server, { host: 'other.example', token: owner.token });
    expect((await abroad.call(name, sampleInput(request))).status, name).toBe(401);
  }
  expect(await owner.outcome('memberInfo')).toBe('ok');
});

async function expectConforming(server, { name, method, path, request, gate, staff }) {
  const { paths } = (published ??= (await server.get('demo.example', '/openapi.json')).json());
  const fits = ajv.compile(
    paths[path][method.toLowerCase()].responses[200].content['application/json'].schema,
  );
  const role = staff ? 'staff' : (gate.audience?.at(-1) ?? 'guest');
  let someone = await signedIn(server, role, gate.facts);
  const statusOf = async (input, headers) => {
    const { status, success, value, errorCode, message } = await someone.call(name, input, headers);
    const about = `${name} ${JSON.stringify(input).slice(0, 200)}`;
    if (success) expect(fits({ success, value }) || fits.errors, about).toBe(true);
    else expect(message, about).toMatch(/^(?!error\.)[^{}]{10,}$/);
    expect(status, about).toBeLessThan(500);
    expect(['session_expired', 'not_signed_in', 'staff_signed_out'], about).not.toContain(errorCode);
    if (success && (await someone.outcome(staff ? 'staffSelf' : 'status')) !== 'ok')
      someone = await signedIn(server, role, gate.facts);
    return status;
  };

  const fields = Object.keys(request.properties);
  const full = sampleInput(request, fields);
  await statusOf(sampleInput(request));
  await statusOf(full);
  for (const text of ODD_TEXTS) {
    const texts = fields.filter((field) => full[field] === 'x').map((field) => [field, text]);
    await statusOf({ ...full, ...Object.fromEntries(texts) });
  }
  const isInBody = (field) => !pathParameters(path).includes(field);
  for (const field of fields.filter(isInBody)) {
    // A query can only repeat a parameter, and a list may be repeated up to its limit.
    const repeated = Array((request.properties[field].maxItems ?? 1) + 1).fill('a');
    for (const wrong of hasBody(method) ? WRONG_TYPES : [repeated])
      expect(await statusOf({ ...full, [field]: wrong }), `${name} ${field}`).toBe(400);
  }
  for (const field of request.required?.filter(isInBody) ?? []) {
    const rest = Object.entries(full).filter(([other]) => other !== field);
    expect(await statusOf(Object.fromEntries(rest)), `${name} without ${field}`).toBe(400);
  }
  if (!hasBody(method)) return;
  for (const body of ['{', '[]', '"text"', '{"__proto__":{}}'])
    expect(await statusOf(body, { 'content-type': 'application/json' }), `${name} ${body}`).toBe(400);
  expect(await statusOf('x', { 'content-type': 'application/jose' }), name).toBe(400);
  expect(await statusOf('<x/>', { 'content-type': 'text/xml' }), name).toBe(415);
}

for (let first = 0; first < CALLS.length; first += CALLS_PER_SERVER) {
  const calls = CALLS.slice(first, first + CALLS_PER_SERVER);
  test(`${calls.map(({ name }) => name).join(', ')} answer in their published shapes, and malformed input with a clear 4xx`, async () => {
    const server = await startBrand(ALL_ON);
    for (const call of calls) await expectConforming(server, call);
  });
}
