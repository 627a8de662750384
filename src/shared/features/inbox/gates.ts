import { type Gate, MEMBERS } from '@/shared/tenant/gate';

export const INBOX_GATE: Gate = { flags: ['INBOX3'], ...MEMBERS };

export const FEEDBACK_GATE: Gate = { flags: ['FEEDBACK3'] };
