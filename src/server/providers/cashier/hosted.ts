import { stringOf } from '@/shared/tenant/schemas/parts';
import { secret } from '@/shared/tenant/schemas/providers';
import { defineProvider } from '../define-provider';
import { providerSecret } from '../provider-secret';

export const hostedCashier = defineProvider({
  kind: 'cashier',
  name: 'hosted',
  description: 'A payment service that speaks the cashier protocol.',
  settings: {
    url: stringOf('webAddress', 'Its page, without a query.', {
      pattern: '^[^?#]*$',
      patternErrorMessage: 'Leave out the "?" and "#" parts, since the order is added there.',
    }),
    secret: secret('the key that signs orders and notices'),
  },
  sandbox: false,
  create: async (settings) => ({ url: settings.url, secret: await providerSecret(settings.secret) }),
});
