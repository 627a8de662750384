import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { fillPath } from '@/shared/api/call-path';
import { ENDPOINTS } from '@/shared/app/definitions';
import { serve } from '../../scripts/serve-samples.js';
import { marquee } from './command';
import { identity, writeTenant } from './folders';
import { PAYMENT_PASSWORD } from './money';

/** The brand `demo`, on the one name that `fetch` can ask for. */
export function writeLocalBrand(directory, files = {}) {
  return writeTenant(directory, 'demo', {
    'tenant.json': identity('demo', { domains: ['localhost'] }),
    'operations.json': { botCheck: { provider: 'none' } },
    ...files,
  });
}

/** A sandbox server in a process of its own. */
export function startNode(directory, databaseUrl, { env, ...options } = {}) {
  return serve(['--sandbox'], {
    env: { TENANTS_DIR: directory, DATABASE_URL: databaseUrl, ...env },
    ...options,
  });
}

/** As `startNode`, for the length of one test. */
export async function startOwnNode(...settings) {
  const node = await startNode(...settings);
  onTestFinished(() => node.halt('SIGKILL'));
  return node;
}

/** A node that trusts this machine as its proxy can be given a `host`, to reach another brand. */
export function fetchFrom({ port, host }, path, request = {}) {
  const headers = { ...request.headers, ...(host && { 'x-forwarded-host': host }) };
  return fetch(`http://localhost:${port}${path}`, { ...request, headers });
}

export async function statusOf(node, path) {
  const reply = await fetchFrom(node, path);
  await reply.arrayBuffer();
  return reply.status;
}

/** A member's live events, which gather in `heard`. */
export async function hearEvents(node, token) {
  const reply = await fetchFrom(node, '/wps/events', { headers: { authorization: `Bearer ${token}` } });
  const stream = { heard: '' };
  stream.ended = reply.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (stream.heard += text) }))
    .catch(() => undefined);
  return stream;
}

export async function call(node, token, name, input = {}, { key = randomUUID(), body } = {}) {
  const { method, path } = ENDPOINTS[name];
  const [address, rest] = fillPath(path, input);
  const isGet = method === 'GET';
  const reply = await fetchFrom(node, isGet ? `${address}?${new URLSearchParams(rest)}` : address, {
    method,
    headers: {
      'idempotency-key': key,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(!body && { 'content-type': 'application/json' }),
    },
    body: body ?? (isGet ? undefined : JSON.stringify({ paymentPassword: PAYMENT_PASSWORD, ...rest })),
  });
  return reply.json();
}

export const NODE_PASSWORD = 'a password';

/** Resolves to the token of a new agent. */
export async function joinOn(node, username, upline?, balance = '100') {
  const account = { username, password: NODE_PASSWORD, role: 'agent', upline, balance };
  return (await call(node, undefined, 'sandboxMember', account)).value.token;
}

export async function expectSoundLedger(env) {
  const { code, stdout } = await marquee(['ledger', 'verify'], env);
  expect([code, stdout]).toEqual([0, expect.stringContaining('The ledger is sound')]);
}
