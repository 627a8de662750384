import { settingText } from '@/shared/tenant/schemas/providers';
import { fieldsOf } from '../call-service';
import { type PhoneTokenVerifier, ProviderError } from '../contracts';
import { defineProvider, type SettingsOf } from '../define-provider';
import { CLOCK_SKEW_SECONDS, verifyIdToken } from '../id-token';

const SETTINGS = {
  projectId: settingText('The project id.', { 'x-public': true }),
  apiKey: settingText("The project's web API key, which is not a secret.", { 'x-public': true }),
};

const PROOF_LIFE_SECONDS = 600;

export function firebasePhoneTokens(
  { projectId }: SettingsOf<typeof SETTINGS>,
  baseUrl = 'https://www.googleapis.com',
): PhoneTokenVerifier {
  return {
    async verify(idToken, nowMs) {
      const claims = await verifyIdToken(idToken, {
        service: 'Firebase',
        keysUrl: `${baseUrl}/service_accounts/v1/jwk/securetoken@system.gserviceaccount.com`,
        issuer: `https://securetoken.google.com/${projectId}`,
        audience: projectId,
        nowMs,
      });
      const { phone_number: phone, auth_time: verifiedAtSeconds } = claims;
      // A token from any other way of signing in also carries the account's number, without proving it now.
      if (fieldsOf(claims.firebase).sign_in_provider !== 'phone' || typeof phone !== 'string') {
        throw new ProviderError('rejected', 'The Firebase token is not from a phone sign-in');
      }
      const ageSeconds = nowMs / 1000 - Number(verifiedAtSeconds);
      if (!(ageSeconds >= -CLOCK_SKEW_SECONDS && ageSeconds <= PROOF_LIFE_SECONDS)) {
        throw new ProviderError('rejected', 'The Firebase sign-in is not from the last ten minutes');
      }
      // Refreshing a token changes its signature and `iat`, but neither of these.
      return { phone, proofId: `${claims.sub}:${Number(verifiedAtSeconds)}` };
    },
  };
}

export const firebase = defineProvider({
  kind: 'sms',
  name: 'firebase',
  description: 'Firebase sends the codes, and the server checks its tokens.',
  settings: SETTINGS,
  sandbox: false,
  // With paths, because these hosts also serve scripts that would let injected markup run code.
  origins: () => ({
    script: ['https://www.google.com/recaptcha/', 'https://www.gstatic.com/recaptcha/'],
    frame: ['https://www.google.com/recaptcha/', 'https://recaptcha.google.com/recaptcha/'],
    connect: ['https://identitytoolkit.googleapis.com', 'https://www.google.com/recaptcha/'],
  }),
  create: (settings) => firebasePhoneTokens(settings),
});
