import { MEMBERS } from '../../../shared/tenant/gate';
import type { Control } from '../../runtime/manifest';

export const CONTROLS: readonly Control[] = [
  { id: 'balance', name: 'Header balance', gate: MEMBERS },
  { id: 'deposit', name: 'Deposit button', target: { link: '/member/deposit' } },
];
