import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { failureOf, givenSecret, httpStandIn, MISSING_SECRET, SECRET } from '@tests/support/stand-ins';
import { codeVerifierOf } from './code-flow';
import { facebookSignIn } from './facebook';

const ATTEMPT = { redirectUri: 'https://aurora.example/callback', code: 'a+code', verifier: 'mine' };
const refusal = (code, message = SECRET) => [400, { error: { type: 'OAuthException', code, message } }];

async function setUp({
  token = [200, { access_token: 'token' }],
  me = [200, { id: '1001' }],
  clientSecret = givenSecret(),
}) {
  const { url, requests } = await httpStandIn(({ line }) => (line === 'GET /me' ? me : token));
  const signIn = facebookSignIn({ clientId: 'app', clientSecret }, { dialog: url, graph: url });
  return { requests, identify: () => signIn.identify(ATTEMPT) };
}

test('a code is exchanged for a token, and that for an id', async () => {
  const { identify, requests } = await setUp({});
  expect(await identify()).toBe('1001');
  const proof = createHmac('sha256', SECRET).update('token').digest('hex');
  expect(requests).toEqual([
    {
      line: 'GET /oauth/access_token',
      query: {
        client_id: 'app',
        client_secret: SECRET,
        redirect_uri: ATTEMPT.redirectUri,
        code: 'a+code',
        code_verifier: codeVerifierOf('mine'),
      },
    },
    { line: 'GET /me', query: { fields: 'id', access_token: 'token', appsecret_proof: proof } },
  ]);
});

test.each([
  ['a spent code', 'rejected', { token: refusal(100) }],
  ['a withdrawn token', 'rejected', { me: refusal(190) }],
  ['a rate limit', 'quota', { me: refusal(4) }],
  ['an unknown app', 'notEnabled', { token: refusal(101) }],
  ['a wrong secret', 'notEnabled', { token: refusal(1, 'Error validating client secret.') }],
  ['a missing secret', 'notEnabled', { clientSecret: MISSING_SECRET }],
  ['a passing fault', 'unavailable', { token: refusal(1) }],
  ['an empty id', 'unavailable', { me: [200, { id: '' }] }],
])('%s is %s', async (_name, kind, options) => {
  const { identify } = await setUp(options);
  expect((await failureOf(identify())).kind).toBe(kind);
});
