import { createHmac } from 'node:crypto';
import { callService, fieldsOf, loggableCode } from '../call-service';
import { ProviderError, type SocialSignIn } from '../contracts';
import { defineProvider } from '../define-provider';
import { providerSecret } from '../provider-secret';
import { authorizeQuery, codeVerifierOf } from './code-flow';
import { OAUTH_SETTINGS, type OAuthSettings } from './oauth-settings';

const BASE_URLS = { dialog: 'https://www.facebook.com/v25.0', graph: 'https://graph.facebook.com/v25.0' };

const KIND_BY_CODE: Record<number, ProviderError['kind']> = {
  100: 'rejected', // The code is malformed, used or expired
  190: 'rejected', // The access token is not valid
  4: 'quota', // The app's rate limit
  17: 'quota', // The person's rate limit
  341: 'quota', // The app's limit
  101: 'notEnabled', // No such app
  191: 'notEnabled', // The redirect URI is not one of the app's
};

export function facebookSignIn(
  { clientId, clientSecret }: OAuthSettings,
  baseUrls = BASE_URLS,
): SocialSignIn {
  async function readGraph(path: string, query: Record<string, string>, field: string): Promise<string> {
    const url = `${baseUrls.graph}/${path}?${new URLSearchParams(query).toString()}`;
    const { ok, status, body } = await callService('Facebook', url, {});
    const value = body[field];
    if (ok && typeof value === 'string' && value) return value;
    const { code, message } = fieldsOf(body.error);
    // A wrong secret shares its code with passing faults, so only the wording tells them apart.
    const isWrongSecret = code === 1 && String(message).includes('client secret');
    const kind = isWrongSecret ? 'notEnabled' : (KIND_BY_CODE[Number(code)] ?? 'unavailable');
    throw new ProviderError(kind, `Facebook answered ${status}, error ${loggableCode(code)}`);
  }

  return {
    authorizeUrl: (attempt) =>
      `${baseUrls.dialog}/dialog/oauth?${authorizeQuery(clientId, attempt, { scope: 'public_profile' })}`,

    async identify({ redirectUri, code, verifier }) {
      const secret = await providerSecret(clientSecret);
      const token = await readGraph(
        'oauth/access_token',
        {
          client_id: clientId,
          client_secret: secret,
          redirect_uri: redirectUri,
          code,
          code_verifier: codeVerifierOf(verifier),
        },
        'access_token',
      );
      // An app that turns on "Require App Secret" refuses calls without this.
      const proof = createHmac('sha256', secret).update(token).digest('hex');
      return readGraph('me', { fields: 'id', access_token: token, appsecret_proof: proof }, 'id');
    },
  };
}

export const facebook = defineProvider({
  kind: 'facebook',
  name: 'oauth',
  description: 'The real service.',
  settings: OAUTH_SETTINGS,
  sandbox: false,
  create: (settings) => facebookSignIn(settings),
});
