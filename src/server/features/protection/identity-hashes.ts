import type { Keyring } from '@/server/platform/keys/keyring';
import { toAsciiDigits } from '@/shared/digits';
import type { Profile } from '@/shared/features/accounts/profile-fields';
import type { Detail } from '@/shared/features/protection/kinds';

/** What an account says of the person behind it. */
export interface Person {
  email?: string | null;
  emailVerified?: boolean;
  phone?: string | null;
  phoneVerified?: boolean;
  claimedPhone?: string | null;
  profile?: Profile;
}

/** Mail to "name+tag@" reaches "name@", and Gmail ignores dots. */
function mailbox(email: string): string {
  const [, name = email, domain = ''] = /^([^+]+?)(?:\+.*)?@([^@]*)$/.exec(email.toLowerCase()) ?? [];
  return /^g(oogle)?mail\.com$/.test(domain) ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
}

const NORMALISE: Record<Detail, (value: string) => string> = {
  email: mailbox,
  phone: (number) => number,
  id: (number) =>
    toAsciiDigits(number)
      .replace(/[^\p{L}\p{N}]/gu, '')
      .toUpperCase(),
};

export interface KnownDetail {
  detail: Detail;
  value: string;
  /** An exclusion keeps it after its account is erased. It is keyed, or anyone could hash every phone number to reverse it. */
  hash: string;
}

export function detailOf(keys: Keyring, detail: Detail, value: string | null | undefined): KnownDetail[] {
  const plain = value && NORMALISE[detail](value);
  return plain ? [{ detail, value, hash: keys.hash(detail, plain) }] : [];
}

/** The details that a person's accounts are matched by. */
export function detailsOf(keys: Keyring, { email, phone, claimedPhone, profile }: Person): KnownDetail[] {
  return [
    ...detailOf(keys, 'email', email),
    ...detailOf(keys, 'phone', phone),
    ...detailOf(keys, 'phone', claimedPhone),
    ...detailOf(keys, 'id', profile?.idNumber),
  ];
}

export function hashesOf(keys: Keyring, person: Person): string[] {
  return detailsOf(keys, person).map(({ hash }) => hash);
}

/** The hashes of the e-mail address and phone number that the person has verified. */
export function verifiedHashesOf(
  keys: Keyring,
  { email, emailVerified, phone, phoneVerified }: Person,
): string[] {
  return hashesOf(keys, { email: emailVerified ? email : null, phone: phoneVerified ? phone : null });
}
