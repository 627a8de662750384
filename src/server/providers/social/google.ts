import { callService, loggableCode } from '../call-service';
import { ProviderError, type SocialSignIn } from '../contracts';
import { defineProvider } from '../define-provider';
import { verifyIdToken } from '../id-token';
import { providerSecret } from '../provider-secret';
import { authorizeQuery, codeVerifierOf, nonceOf } from './code-flow';
import { OAUTH_SETTINGS, type OAuthSettings } from './oauth-settings';

const BASE_URLS = {
  accounts: 'https://accounts.google.com',
  tokens: 'https://oauth2.googleapis.com',
  keys: 'https://www.googleapis.com',
};

const KIND_BY_ERROR = new Map<unknown, ProviderError['kind']>([
  ['invalid_grant', 'rejected'],
  ['invalid_client', 'notEnabled'],
  ['deleted_client', 'notEnabled'],
  ['unauthorized_client', 'notEnabled'],
  ['redirect_uri_mismatch', 'notEnabled'],
]);

export function googleSignIn({ clientId, clientSecret }: OAuthSettings, baseUrls = BASE_URLS): SocialSignIn {
  return {
    authorizeUrl(attempt) {
      // Google wants `email` or `profile` beside `openid`, though only the id is read.
      const extra = { scope: 'openid email', nonce: nonceOf(attempt.verifier), prompt: 'select_account' };
      return `${baseUrls.accounts}/o/oauth2/v2/auth?${authorizeQuery(clientId, attempt, extra)}`;
    },

    async identify({ redirectUri, code, verifier, nowMs }) {
      const { ok, status, body } = await callService('Google', `${baseUrls.tokens}/token`, {
        method: 'POST',
        body: new URLSearchParams({
          grant_type: 'authorization_code',
          client_id: clientId,
          client_secret: await providerSecret(clientSecret),
          redirect_uri: redirectUri,
          code,
          code_verifier: codeVerifierOf(verifier),
        }),
      });
      if (!ok || typeof body.id_token !== 'string') {
        const kind = KIND_BY_ERROR.get(body.error) ?? (status === 429 ? 'quota' : 'unavailable');
        throw new ProviderError(kind, `Google answered ${status}, error ${loggableCode(body.error)}`);
      }
      const { sub, nonce } = await verifyIdToken(body.id_token, {
        service: 'Google',
        keysUrl: `${baseUrls.keys}/oauth2/v3/certs`,
        issuer: ['https://accounts.google.com', 'accounts.google.com'],
        audience: clientId,
        nowMs,
      });
      if (nonce !== nonceOf(verifier))
        throw new ProviderError('rejected', 'The Google token is for another attempt');
      return sub;
    },
  };
}

export const google = defineProvider({
  kind: 'google',
  name: 'oauth',
  description: 'The real service.',
  settings: OAUTH_SETTINGS,
  sandbox: false,
  create: (settings) => googleSignIn(settings),
});
