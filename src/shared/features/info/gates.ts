import type { Gate } from '@/shared/tenant/gate';

export const INFO_PAGES_GATE: Gate = { flags: ['INFOPAGES3'] };
