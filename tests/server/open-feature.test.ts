import { OFREPWebProvider } from '@openfeature/ofrep-web-provider';
import { OpenFeature, ProviderEvents } from '@openfeature/web-sdk';
import { Ajv } from 'ajv';
import { expect, onTestFinished, test } from 'vitest';
import { flag, identity } from '../support/folders';
import { startServer } from '../support/server';

const BULK = '/ofrep/v1/evaluate/flags';
const TREE = [flag('REG3', '0', flag('DIRECTREG3', '1')), flag('OWN_FLAG', '1')];

async function start(files = {}) {
  const server = await startServer({ demo: { 'whitelabel.json': TREE, ...files }, other: {} });
  const post = (url, { payload = { context: { targetingKey: 'a' } }, ...headers } = {}) =>
    server.app.inject({ method: 'POST', url, payload, headers: { host: 'demo.example', ...headers } });
  return { ...server, post };
}

test("OpenFeature's web provider reads the flags, is told 304 while they stand, and hears of a change", async () => {
  const server = await start({ 'tenant.json': identity('demo', { domains: ['localhost'] }) });
  await server.app.listen({ host: '127.0.0.1', port: 0 });
  const statuses = [];
  const provider = new OFREPWebProvider({
    baseUrl: `http://localhost:${server.app.server.address().port}`,
    pollInterval: 20,
    cacheMode: 'disabled',
    fetchImplementation: async (...request) => {
      const response = await fetch(...request);
      statuses.push(response.status);
      return response;
    },
  });
  onTestFinished(() => OpenFeature.close());
  await OpenFeature.setProviderAndWait(provider, { targetingKey: 'a' });
  const client = OpenFeature.getClient();
  expect(client.getBooleanDetails('DIRECTREG3', true)).toMatchObject({ value: false, variant: 'off' });
  expect(client.getBooleanValue('OWN_FLAG', false)).toBe(true);
  expect(client.getBooleanDetails('NO_SUCH', true)).toMatchObject({ errorCode: 'FLAG_NOT_FOUND' });
  await expect.poll(() => statuses.slice(0, 2), { timeout: 30_000 }).toEqual([200, 304]);

  const heard = new Promise((done) => client.addHandler(ProviderEvents.ConfigurationChanged, done));
  await server.edit('demo', {
    'tenant.json': identity('demo', { domains: ['localhost'] }),
    'whitelabel.json': [flag('OWN_FLAG', '1')],
  });
  expect((await heard).flagsChanged).toContain('DIRECTREG3');
  expect(client.getBooleanValue('DIRECTREG3', false)).toBe(true);
});

test("the ETag follows the brand's flags and nothing else", async () => {
  const { post, edit } = await start();
  const { etag } = (await post(BULK)).headers;
  await edit('demo', { 'theme.json': { brand: '#123456' } });
  for (const held of [etag, `W/${etag}`, `"older", ${etag}`]) {
    const reply = await post(BULK, { 'if-none-match': held });
    expect([reply.statusCode, reply.body, reply.headers.etag]).toEqual([304, '', etag]);
  }
  // A browser adds this header to a fetch whose script sets If-None-Match.
  expect((await post(BULK, { 'if-none-match': etag, 'cache-control': 'no-cache' })).statusCode).toBe(304);
  const abroad = await post(BULK, { 'if-none-match': etag, host: 'other.example' });
  expect(abroad.json().flags).toContainEqual(expect.objectContaining({ key: 'DIRECTREG3', value: true }));
});

test.each([
  [`${BULK}/DIRECTREG3`, {}, 200, { key: 'DIRECTREG3', value: false, reason: 'STATIC' }],
  [`${BULK}/promo3`, { payload: '' }, 200, { key: 'promo3', value: true }],
  [`${BULK}/constructor`, {}, 404, { key: 'constructor', errorCode: 'FLAG_NOT_FOUND' }],
  [`${BULK}/REG3`, { payload: { context: 'me' } }, 400, { key: 'REG3', errorCode: 'INVALID_CONTEXT' }],
  [BULK, { payload: [] }, 400, { errorCode: 'INVALID_CONTEXT' }],
  [BULK, { payload: '{', 'content-type': 'application/json' }, 400, { errorCode: 'PARSE_ERROR' }],
])('%s with %j answers %i in the published shape', async (url, request, status, body) => {
  const { post, get } = await start();
  const reply = await post(url, request);
  expect([reply.statusCode, reply.json()]).toMatchObject([status, body]);
  const { paths } = (await get('demo.example', '/openapi.json')).json();
  const { responses } = paths[url === BULK ? BULK : `${BULK}/{key}`].post;
  const { schema } = (responses[status] ?? responses.default).content['application/json'];
  expect(new Ajv().validate(schema, reply.json())).toBe(true);
});

test('a page on another origin may ask, and an unknown host may not', async () => {
  const { app, post } = await start();
  const preflight = await app.inject({ method: 'OPTIONS', url: BULK, headers: { host: 'demo.example' } });
  expect(preflight.statusCode).toBe(204);
  expect(preflight.headers['access-control-allow-headers']).toContain('if-none-match');
  expect((await post(BULK)).headers).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-expose-headers': 'etag',
  });
  expect((await post(BULK, { host: 'nobody.example' })).statusCode).toBe(404);
});
