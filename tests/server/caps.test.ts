import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { marquee } from '../support/command';
import { newPostgresUrl } from '../support/database';
import { scratchFolder, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { DEMO_ADMIN, PAY_TO, picture, proofForm } from '../support/money';
import { call, joinOn, startNode, writeLocalBrand } from '../support/nodes';

const CAPS = {
  NODE_OPTIONS: `--import=${new URL('../support/caps.js', import.meta.url).href}`,
  CAP_MB: '450',
  CAP_SECONDS: '30',
};

const GIGABYTE = 2 ** 30;

const listOf = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join();

/** A small file that claims 16,000 × 16,000 pixels, a gigabyte once decoded. */
async function hugePng() {
  const png = await picture().toBuffer();
  for (const offset of [16, 20]) png.writeUInt32BE(16_000, offset);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

async function check(directory, caps = CAPS) {
  const { stdout, stderr } = await marquee(['check', '--json', '--tenants', directory], caps);
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout).problems;
}

test('the caps stop a process that passes them', async () => {
  await expect(check('tenants', { ...CAPS, CAP_MB: '60' })).rejects.toThrow('Over the cap');
  await expect(check('tenants', { ...CAPS, CAP_SECONDS: '0.1' })).rejects.toThrow('Over the cap');
});

test('a folder past each limit is refused, with the limit', async () => {
  const directory = tenantsFolder();
  const folder = writeTenant(directory, 'demo', {
    'theme.json': '{}',
    'layout.json': '['.repeat(5_000_000),
    'assets/heavy.png': '',
    'assets/wide.png': await hugePng(),
    'register.json': { nickname: { acceptedPattern: '^(([a-z]+)+\\s?)+$' } },
    'catalogue.csv': `gameCode,name,vassalage,gameType\n${'a,b,c,d\n'.repeat(600_000)}`,
  });
  for (const file of ['theme.json', 'assets/heavy.png']) truncateSync(join(folder, file), GIGABYTE);
  expect((await check(directory)).map(({ file, message }) => `${file} ${message}`)).toEqual([
    expect.stringMatching(/^assets\/heavy.png .* the limit is 25 MB/),
    expect.stringMatching(/^assets\/wide.png .* the limit is 110 megapixels/),
    expect.stringMatching(/^catalogue.csv .* more than 100,000 rows/),
    expect.stringMatching(/^layout.json .* more than 64 levels/),
    expect.stringMatching(/^register.json .* backtrack without bound/),
    expect.stringMatching(/^theme.json .* the limit is 5 MB/),
  ]);
});

test.each([
  ['whitelabel.json', `[${listOf(1_000_000, () => 1)}]`, 'expected settings'],
  ['layout.json', `{${listOf(300_000, (index) => `"header":${index}`)}}`, 'more than 200 errors'],
  ['locales/en.json', `{${listOf(200_000, (index) => `"k${index}":"x"`)}}`, 'more than 200 warnings'],
])('a large %s that is wrong throughout gets a short answer', async (file, text, message) => {
  const directory = tenantsFolder();
  writeTenant(directory, 'demo', { [file]: text });
  const problems = await check(directory);
  expect(problems.length).toBeLessThanOrEqual(201);
  expect(problems.map((problem) => problem.message).join()).toContain(message);
});

describe('a request past a limit', () => {
  const folder = scratchFolder();
  let node, token, id;

  /** Sends a gigabyte without saying how long it is, for as long as the server listens. */
  async function flood(path, type, start) {
    const headers = { host: 'localhost', authorization: `Bearer ${token}`, 'content-type': type };
    const sending = request({ host: '127.0.0.1', port: node.port, method: 'POST', path, headers });
    const chunk = Buffer.alloc(2 ** 16, 'a');
    const body = Readable.from([start, ...Array(GIGABYTE / chunk.length).fill(chunk)]);
    body.pipe(sending);
    // The server may hang up before its answer has been read.
    const outcome = await once(sending, 'response').then(
      ([{ statusCode }]) => statusCode,
      ({ code }) => (['EPIPE', 'ECONNRESET'].includes(code) ? 413 : code),
    );
    sending.on('error', () => undefined).destroy();
    return { outcome, wasReadWhole: body.readableEnded };
  }

  beforeAll(async () => {
    writeLocalBrand(folder.path);
    node = await startNode(folder.path, await newPostgresUrl(), { env: CAPS });
    token = await joinOn(node, 'alice');
    const admin = (await call(node, undefined, 'staffLogin', DEMO_ADMIN)).value.token;
    const payoutAccountId = (await call(node, token, 'addPayoutAccount', PAY_TO)).value.id;
    ({ id } = (await call(node, token, 'withdraw', { amount: '1', payoutAccountId })).value);
    await call(node, admin, 'decideWithdrawal', { id, decision: 'pay' });
  });
  afterAll(async () => {
    folder.remove();
    expect([await node.halt(), node.log()]).toEqual([0, expect.not.stringContaining('Over the cap')]);
  });

  test('JSON over 100 kB', async () => {
    const refused = await call(node, undefined, 'login', { username: 'a'.repeat(103_000) });
    expect(refused).toMatchObject({
      errorCode: 'request_too_large',
      message: expect.stringContaining('100'),
    });
    expect(await flood('/wps/session/login', 'application/json', '"')).toEqual({
      outcome: 413,
      wasReadWhole: false,
    });
  });

  test('an image over 5 MB or 110 megapixels', async () => {
    for (const image of [Buffer.alloc(5 * 2 ** 20 + 1), await hugePng()]) {
      const { errorCode } = await call(node, token, 'disputeReceipt', { id }, { body: proofForm([image]) });
      expect(errorCode).toBe('image_too_large');
    }
    const start = '--b\r\ncontent-disposition: form-data; name="images"; filename="a.png"\r\n\r\n';
    expect(
      await flood(`/wps/wallet/withdrawals/${id}/dispute`, 'multipart/form-data; boundary=b', start),
    ).toEqual({
      outcome: 413,
      wasReadWhole: false,
    });
  });

  test('a page size over 200', async () => {
    expect((await call(node, token, 'gameList', { pageSize: 200 })).value.content).toHaveLength(200);
    for (const pageSize of [201, GIGABYTE])
      expect((await call(node, token, 'gameList', { pageSize })).message).toMatch(/pageSize.*200/);
  });
});
