import { ANY_REGISTRATION, REGISTRATION_GATES } from '@/shared/features/accounts/gates';
import { flagsLacking, type GatedBrand } from '@/shared/tenant/gate';

type Flags = GatedBrand['flags'];

/** The flags under which the form is listed. While registration is off, those that would bring it back are on. */
export function flagsWithRegistration(flags: Flags): Flags {
  const hasWay = ANY_REGISTRATION.anyFlag?.some((id) => flags[id]);
  const needed = flagsLacking(hasWay ? ANY_REGISTRATION : REGISTRATION_GATES.username, flags);
  return { ...flags, ...Object.fromEntries(needed.map((id) => [id, true])) };
}
