import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { expect, onTestFinished, vi } from 'vitest';
import { ProviderError } from '@/server/providers/contracts';

export const SECRET = 'Stand-in-S3cret';
export const MISSING_SECRET = { env: 'STAND_IN_UNSET' };

/** Far from the wall clock, so that an adapter which reads that clock fails. */
export const NOW_MS = Date.UTC(2020, 0, 1);
export const NOW_SECONDS = NOW_MS / 1000;

/** A reference to `SECRET` that lasts for the current test. */
export function givenSecret() {
  vi.stubEnv('STAND_IN_SECRET', SECRET);
  onTestFinished(() => vi.unstubAllEnvs());
  return { env: 'STAND_IN_SECRET' };
}

/** A server for the current test. `answer` returns `[status, body, headers]`, or nothing to keep the caller waiting. */
export async function httpStandIn(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const seen = {
      line: `${request.method} ${pathname}`,
      query: Object.fromEntries(searchParams),
      authorization: request.headers.authorization,
      form: request.headers['content-type']?.startsWith('application/x-www-form-urlencoded')
        ? Object.fromEntries(new URLSearchParams(await text(request)))
        : undefined,
    };
    requests.push(seen);
    const [status, body, headers] = (await answer(seen, response)) ?? [];
    if (status)
      response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** The ProviderError that a call must fail with, once nothing that a log would print of it holds the secret. */
export async function failureOf(call) {
  const error = await call.catch((reason) => reason);
  expect(error).toBeInstanceOf(ProviderError);
  expect(inspect(error, { depth: null })).not.toContain(SECRET);
  return error;
}

/** Make one per test file: adapters keep keys by address, and a later stand-in can get an earlier one's port. */
export async function tokenSigner() {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  return {
    keySet: { keys: [{ ...(await exportJWK(publicKey)), kid: 'first', alg: 'RS256', use: 'sig' }] },
    sign: (claims, header = {}, key = privateKey) =>
      new SignJWT({ sub: 'person-1', iat: NOW_SECONDS, exp: NOW_SECONDS + 3600, ...claims })
        .setProtectedHeader({ alg: 'RS256', kid: 'first', ...header })
        .sign(key),
  };
}

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}

/** The least X.509 that TLS accepts. Node can read certificates but not make them, and `openssl` may be absent. */
export function selfSignedCertificate(hostName) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const sequence = (...parts) => der(0x30, ...parts);
  const ed25519 = sequence(der(0x06, [43, 101, 112]));
  const name = sequence(der(0x31, sequence(der(0x06, [85, 4, 3]), der(0x0c, hostName))));
  const validity = sequence(der(0x17, '200101000000Z'), der(0x18, '99991231235959Z'));
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const content = sequence(der(0x02, [1]), ed25519, name, validity, name, key);
  const certificate = sequence(content, ed25519, der(0x03, [0], sign(null, content, privateKey)));
  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    cert: `-----BEGIN CERTIFICATE-----\n${certificate.toString('base64')}\n-----END CERTIFICATE-----\n`,
  };
}
