import { type Gate, MEMBERS } from './tenant/gate';

export const INBOX_GATE: Gate = { flags: ['INBOX3'], ...MEMBERS };

export const FEEDBACK_GATE: Gate = { flags: ['FEEDBACK3'] };

export const POPUP_GATE: Gate = { flags: ['POPUP3'], settings: { hasPopups: true } };

export const DOWNLOAD_GATE: Gate = { flags: ['DOWNLOAD3'] };

export const INFO_PAGES_GATE: Gate = { flags: ['INFOPAGES3'] };
