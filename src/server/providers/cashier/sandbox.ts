import { randomToken } from '@/server/platform/tokens';
import { defineProvider } from '../define-provider';

export const sandboxCashier = defineProvider({
  kind: 'cashier',
  name: 'sandbox',
  description: 'A page of the site that pays in play money.',
  sandbox: true,
  create: async (_settings, { db, keys, tenant }) => ({
    url: '/cashier',
    secret: `${await keys.serverKey(db, 'cashier', randomToken)}:${tenant.id}`,
  }),
});
