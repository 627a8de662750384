import type { FlagDeclarations } from '@/shared/tenant/flags';
import { messageEndpoints } from './endpoints/messages';
import { officeMessageEndpoints } from './endpoints/office';

export const endpoints = { ...messageEndpoints, ...officeMessageEndpoints };

export const topics = { inbox: "A member's messages" };

export const flags = {
  INBOX3: { parent: 'COMM3', default: true, meaning: 'Platform messages' },
  FEEDBACK3: { parent: 'COMM3', default: true, meaning: 'The feedback form' },
} satisfies FlagDeclarations;

export const officeErrors = {
  no_inbox: 'There is no inbox to write to. A guest has none, and nor has a brand with INBOX3 off.',
  no_recipients: 'Nobody would get this message. Marketing skips those who have opted out or are excluded.',
  text_needed: 'Write something here.',
};
