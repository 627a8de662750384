import type { Profile } from '../../../shared/accounts/profile-fields';
import { toAsciiDigits } from '../../../shared/digits';
import { digest } from '../../platform/tokens';

/** What an account says of the person behind it. */
export interface Person {
  email?: string | null;
  phone?: string | null;
  claimedPhone?: string | null;
  profile?: Profile;
}

/** Mail to "name+tag@" reaches "name@", and Gmail ignores points. */
function mailbox(email: string): string {
  const [, name = email, domain = ''] = /^([^+]+?)(?:\+.*)?@([^@]*)$/.exec(email.toLowerCase()) ?? [];
  return /^g(oogle)?mail\.com$/.test(domain) ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
}

/** What a person is known again by. They are hashes, so an exclusion can keep them after its account is erased. */
export function marksOf({ email, phone, claimedPhone, profile }: Person): string[] {
  const idNumber = toAsciiDigits(profile?.idNumber ?? '').replace(/[^\p{L}\p{N}]/gu, '');
  return [
    email && digest('email', mailbox(email)),
    ...[phone, claimedPhone].map((number) => number && digest('phone', number)),
    idNumber && digest('id', idNumber.toUpperCase()),
  ].filter((mark): mark is string => Boolean(mark));
}
