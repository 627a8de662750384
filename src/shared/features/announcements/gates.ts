import type { Gate } from '@/shared/tenant/gate';

export const POPUP_GATE: Gate = { flags: ['POPUP3'], settings: { hasPopups: true } };
