import { defineProvider } from '../define-provider';
import { outboxSender } from '../outbox/outbox';

export const sandboxSms = defineProvider({
  kind: 'sms',
  name: 'sandbox',
  description: 'Writes to the outbox and sends nothing.',
  sandbox: true,
  create: (_settings, context) => outboxSender(context, 'sms'),
});
