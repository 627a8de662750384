import { createHash } from 'node:crypto';
import { secret, settingText } from '@/shared/tenant/schemas/providers';
import { callService, loggableCode } from '../call-service';
import { type BotCheck, ProviderError } from '../contracts';
import { defineProvider, type SettingsOf } from '../define-provider';
import { providerSecret } from '../provider-secret';

const SETTINGS = {
  siteKey: settingText('The site key.', { 'x-public': true }),
  secretKey: secret('the secret key'),
};

const ORIGIN = 'https://challenges.cloudflare.com';

const MAX_TOKEN_LENGTH = 2048;
const TOKEN_FAULTS = ['missing-input-response', 'invalid-input-response', 'timeout-or-duplicate'];
const SECRET_FAULTS = ['missing-input-secret', 'invalid-input-secret'];

export function turnstileBotCheck(settings: SettingsOf<typeof SETTINGS>, baseUrl = ORIGIN): BotCheck {
  return {
    challenge: () => Promise.resolve({ siteKey: settings.siteKey }),

    async verify(answer, { ip, hostName }) {
      if (!answer || answer.length > MAX_TOKEN_LENGTH) return undefined;
      const secret = await providerSecret(settings.secretKey);
      const { ok, status, body } = await callService('Turnstile', `${baseUrl}/turnstile/v0/siteverify`, {
        method: 'POST',
        body: new URLSearchParams({ secret, response: answer, remoteip: ip }),
      });
      if (ok && body.success === true) {
        // One site key can serve several sites, and Cloudflare passes a token from any of them.
        return body.hostname === hostName ? createHash('sha256').update(answer).digest('hex') : undefined;
      }
      const codes = body['error-codes'];
      const code = loggableCode(Array.isArray(codes) ? codes[0] : undefined);
      if (TOKEN_FAULTS.includes(code)) return undefined;
      const kind = SECRET_FAULTS.includes(code) ? 'notEnabled' : 'unavailable';
      throw new ProviderError(kind, `Turnstile answered ${status}, error ${code}`);
    },
  };
}

export const turnstile = defineProvider({
  kind: 'botCheck',
  name: 'turnstile',
  description: 'Cloudflare Turnstile.',
  settings: SETTINGS,
  sandbox: false,
  origins: () => ({ script: [ORIGIN], frame: [ORIGIN] }),
  create: (settings) => turnstileBotCheck(settings),
});
