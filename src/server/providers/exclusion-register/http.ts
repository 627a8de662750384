import { stringOf } from '@/shared/tenant/schemas/parts';
import { secret } from '@/shared/tenant/schemas/providers';
import { callService } from '../call-service';
import { signNotice } from '../cashier/protocol';
import { ProviderError } from '../contracts';
import { defineProvider } from '../define-provider';
import { providerSecret } from '../provider-secret';

const SIGNATURE_HEADER = 'marquee-signature';

export const httpRegister = defineProvider({
  kind: 'exclusionRegister',
  name: 'http',
  description: 'Your own service, which asks the register with your credentials.',
  settings: {
    url: stringOf('webAddress', 'Where each enquiry is posted.'),
    secret: secret('the key that signs enquiries'),
  },
  sandbox: false,
  create:
    (settings, { tenant, nowMs }) =>
    async (enquiry) => {
      const body = JSON.stringify({ brand: tenant.id, jurisdiction: tenant.jurisdiction?.id, ...enquiry });
      const signature = signNotice(await providerSecret(settings.secret), Buffer.from(body), nowMs);
      const headers = { 'content-type': 'application/json', [SIGNATURE_HEADER]: signature };
      const answer = await callService('The exclusion register', settings.url, {
        method: 'POST',
        headers,
        body,
      });
      if (answer.ok && typeof answer.body.excluded === 'boolean') return answer.body.excluded;
      throw new ProviderError(
        'unavailable',
        `The exclusion register gave no answer (status ${answer.status})`,
      );
    },
});
