import type { Gate } from '@/shared/tenant/gate';

export const DOWNLOAD_GATE: Gate = { flags: ['DOWNLOAD3'] };
