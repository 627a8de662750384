import type { Control } from '@/client/runtime/manifest';
import { CREATE_ACCOUNT_GATE, LINKS_GATE } from '@/shared/features/agents/gates';

export const CONTROLS: readonly Control[] = [
  { id: 'createDownline', name: "Making a downline's account", gate: CREATE_ACCOUNT_GATE },
  { id: 'referralLinks', name: "Agents' referral links", gate: LINKS_GATE },
];
