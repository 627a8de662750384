import {
  checkGate,
  type Gate,
  type GatedBrand,
  type GateReason,
  needsOtherAudience,
  type Viewer,
} from './gate';

export interface GateRefusal {
  status: number;
  errorCode: 'not_found' | 'not_available' | 'not_signed_in' | 'full_account_needed';
  value?: { reasons: GateReason[] };
}

/** How a call answers when its gate is shut. */
export function gateRefusal(
  gate: Gate | undefined,
  brand: GatedBrand,
  viewer: Viewer,
): GateRefusal | undefined {
  if (gate?.settings?.sandbox && !brand.settings.sandbox) return { status: 404, errorCode: 'not_found' };
  const verdict = checkGate(gate, brand, viewer);
  if (verdict.open) return undefined;
  const outsider = needsOtherAudience(verdict) && viewer.audience;
  if (outsider === 'guest') return { status: 401, errorCode: 'not_signed_in' };
  const errorCode = outsider === 'trial' ? 'full_account_needed' : 'not_available';
  return { status: 403, errorCode, value: { reasons: verdict.reasons } };
}
