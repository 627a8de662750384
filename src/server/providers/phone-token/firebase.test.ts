import { expect, test } from 'vitest';
import { failureOf, httpStandIn, NOW_MS, NOW_SECONDS, tokenSigner } from '@tests/support/stand-ins';
import { firebasePhoneTokens } from './firebase';

const signer = await tokenSigner();
const CLAIMS = {
  iss: 'https://securetoken.google.com/aurora',
  aud: 'aurora',
  auth_time: NOW_SECONDS - 600,
  phone_number: '+447700900123',
  firebase: { sign_in_provider: 'phone' },
};

async function verify(claims) {
  const keysLine = 'GET /service_accounts/v1/jwk/securetoken@system.gserviceaccount.com';
  const { url } = await httpStandIn(({ line }) => (line === keysLine ? [200, signer.keySet] : [404, {}]));
  const token = await signer.sign({ ...CLAIMS, ...claims });
  return firebasePhoneTokens({ projectId: 'aurora' }, url).verify(token, NOW_MS);
}

test('a refreshed token is the same proof of the number, and a new sign-in is another', async () => {
  const proof = await verify({ iat: NOW_SECONDS - 600 });
  expect(proof.phone).toBe('+447700900123');
  expect(await verify({})).toEqual(proof);
  for (const claims of [{ auth_time: NOW_SECONDS }, { sub: 'person-2' }]) {
    expect((await verify(claims)).proofId).not.toBe(proof.proofId);
  }
});

test.each([
  [{ aud: 'other' }, 'bad aud'],
  [{ iss: 'https://securetoken.google.com/other' }, 'bad iss'],
  [{ exp: NOW_SECONDS - 61 }, 'bad exp'],
  [{ firebase: { sign_in_provider: 'password' } }, 'phone sign-in'],
  [{ phone_number: undefined }, 'phone sign-in'],
  [{ auth_time: NOW_SECONDS - 601 }, 'ten minutes'],
  [{ auth_time: NOW_SECONDS + 61 }, 'ten minutes'],
  [{ auth_time: undefined }, 'ten minutes'],
])('a token with %o is rejected', async (claims, reason) => {
  expect(await failureOf(verify(claims))).toMatchObject({
    kind: 'rejected',
    message: expect.stringContaining(reason),
  });
});
