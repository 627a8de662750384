import { CREATE_ACCOUNT_GATE, LINKS_GATE } from '../../../shared/agents/gates';
import type { Control } from '../../runtime/manifest';

export const CONTROLS: readonly Control[] = [
  { id: 'createDownline', name: "Making a downline's account", gate: CREATE_ACCOUNT_GATE },
  { id: 'referralLinks', name: "Agents' referral links", gate: LINKS_GATE },
];
