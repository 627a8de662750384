import { KeyRound, type LucideIcon, Mail, QrCode, Smartphone, WalletCards } from 'lucide-react';
import type { ModalRequest } from '@/client/runtime/manifest';
import type { Output } from '@/shared/api/endpoints';
import type { AccountKey, SiteKey } from '@/shared/wording/translator';

/** A row of the security page. */
export interface Protection {
  icon: LucideIcon;
  title: AccountKey | SiteKey;
  about: AccountKey;
  address?: string;
  isOn: boolean;
  status: AccountKey;
  action: AccountKey;
  target: ModalRequest;
}

type ProtectionStatus = Pick<Protection, 'address' | 'isOn' | 'status' | 'action'>;

function secret(isOn: boolean, undo: AccountKey = 'form.change'): ProtectionStatus {
  return { isOn, status: isOn ? 'security.on' : 'security.off', action: isOn ? undo : 'security.setUp' };
}

function contact(given: Output<'security'>['phone']): ProtectionStatus {
  if (!given) return secret(false);
  return given.verified
    ? { address: given.address, isOn: true, status: 'security.verified', action: 'form.change' }
    : { address: given.address, isOn: false, status: 'security.unverified', action: 'form.verify' };
}

export function protectionsOf(security: Output<'security'>): Protection[] {
  const password: Protection = {
    icon: KeyRound,
    title: 'field.password',
    about: 'security.passwordText',
    target: { modal: 'changePassword' },
    ...secret(security.hasPassword),
  };
  return [
    ...(security.mayHavePassword ? [password] : []),
    {
      icon: WalletCards,
      title: 'field.paymentPassword',
      about: 'security.paymentText',
      target: { modal: 'paymentPassword' },
      ...secret(security.hasPaymentPassword),
    },
    {
      icon: Smartphone,
      title: 'field.mobileNum',
      about: 'security.phoneText',
      target: { modal: 'verifyContact', props: { channel: 'phone' } },
      ...contact(security.phone),
    },
    {
      icon: Mail,
      title: 'field.email',
      about: 'security.emailText',
      target: { modal: 'verifyContact', props: { channel: 'email' } },
      ...contact(security.email),
    },
    {
      icon: QrCode,
      title: 'security.authenticator',
      about: 'security.authenticatorText',
      target: { modal: security.hasAuthenticator ? 'removeAuthenticator' : 'addAuthenticator' },
      ...secret(security.hasAuthenticator, 'security.remove'),
    },
  ];
}
