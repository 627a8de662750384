import { expect, test } from 'vitest';
import {
  failureOf,
  givenSecret,
  httpStandIn,
  MISSING_SECRET,
  NOW_MS,
  NOW_SECONDS,
  SECRET,
  tokenSigner,
} from '@tests/support/stand-ins';
import { codeVerifierOf, nonceOf } from './code-flow';
import { googleSignIn } from './google';

const signer = await tokenSigner();
const ATTEMPT = {
  redirectUri: 'https://aurora.example/callback',
  code: '4/code',
  verifier: 'mine',
  nowMs: NOW_MS,
};
const CLAIMS = { iss: 'https://accounts.google.com', aud: 'client', nonce: nonceOf('mine') };

async function setUp({ claims, refusal, clientSecret = givenSecret() }) {
  const answer = refusal ?? [200, { id_token: await signer.sign({ ...CLAIMS, ...claims }) }];
  const { url, requests } = await httpStandIn(({ line }) =>
    line === 'GET /oauth2/v3/certs' ? [200, signer.keySet] : answer,
  );
  const signIn = googleSignIn(
    { clientId: 'client', clientSecret },
    { accounts: url, tokens: url, keys: url },
  );
  return { requests, identify: () => signIn.identify(ATTEMPT) };
}

test.each(['https://accounts.google.com', 'accounts.google.com'])(
  'a code is exchanged for an id from %s',
  async (iss) => {
    const { identify, requests } = await setUp({ claims: { iss } });
    expect(await identify()).toBe('person-1');
    expect(requests[0]).toEqual({
      line: 'POST /token',
      query: {},
      form: {
        grant_type: 'authorization_code',
        client_id: 'client',
        client_secret: SECRET,
        redirect_uri: ATTEMPT.redirectUri,
        code: '4/code',
        code_verifier: codeVerifierOf('mine'),
      },
    });
  },
);

test.each([
  [{ claims: { aud: 'other' } }, 'rejected', 'bad aud'],
  [{ claims: { iss: 'https://other.example' } }, 'rejected', 'bad iss'],
  [{ claims: { exp: NOW_SECONDS - 61 } }, 'rejected', 'bad exp'],
  [{ claims: { nonce: nonceOf('theirs') } }, 'rejected', 'another attempt'],
  [{ claims: { nonce: undefined } }, 'rejected', 'another attempt'],
  [{ refusal: [400, { error: 'invalid_grant', error_description: SECRET }] }, 'rejected', 'invalid_grant'],
  [{ refusal: [401, { error: 'invalid_client' }] }, 'notEnabled', 'invalid_client'],
  [{ clientSecret: MISSING_SECRET }, 'notEnabled', MISSING_SECRET.env],
  [{ refusal: [429, {}] }, 'quota', '429'],
  [{ refusal: [500, { error: SECRET }] }, 'unavailable', '500'],
  [{ refusal: [200, { access_token: SECRET }] }, 'unavailable', '200'],
])('%j is %s', async (options, kind, reason) => {
  const { identify } = await setUp(options);
  expect(await failureOf(identify())).toMatchObject({ kind, message: expect.stringContaining(reason) });
});
