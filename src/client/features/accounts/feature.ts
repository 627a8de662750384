import {
  CircleUserRound,
  LogOut,
  MonitorSmartphone,
  ShieldAlert,
  ShieldCheck,
  UserRoundPlus,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { FormValues } from '@/client/runtime/forms/draft';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature, Route } from '@/client/runtime/manifest';
import type { ExtraCheck } from '@/shared/features/accounts/endpoints/parts';
import {
  ANY_REGISTRATION,
  REGISTRATION_GATES,
  SOCIAL_GATES,
  SOCIAL_SERVICES,
  socialCallbackPath,
} from '@/shared/features/accounts/gates';
import { type Gate, MEMBERS, SIGNED_IN } from '@/shared/tenant/gate';

declare module '@/client/runtime/manifest' {
  interface Modals {
    /** With a password, it signs in at once. */
    login: { username?: string; password?: string };
    incompleteLogin: object;
    extraCheck: ExtraCheck & { setsPassword?: boolean };
    logout: object;
    register: object;
    finishRegistering: { ticket: string };
    credentials: { account: string; password: string };
    forgotPassword: { typed?: FormValues };
    changePassword: object;
    paymentPassword: object;
    verifyContact: { channel: 'phone' | 'email' };
    addAuthenticator: object;
    removeAuthenticator: object;
    recoveryCodes: object;
  }
  interface Slots {
    /** Around a form that asks for the payment password. */
    ifPaymentPassword: { children: ReactNode };
  }
}

const outsiders: Gate = { audience: ['guest', 'trial'] };
const passwords: Gate = { flags: ['PASS3'] };

const SignInPage = lazyPart('SignInPage', () => import('./sign-in/sign-in-page'));
const SocialReturnPage = lazyPart('SocialReturnPage', () => import('./sign-in/social-return-page'));

const signInRoutes: Route[] = [
  { path: '/login', title: 'account.login', Page: SignInPage },
  { path: '/register', title: 'account.register', gate: ANY_REGISTRATION, Page: SignInPage },
  {
    path: '/reset',
    title: 'account.resetTitle',
    gate: passwords,
    Page: lazyPart('ResetPage', () => import('./passwords/reset-page')),
  },
  ...SOCIAL_SERVICES.map((service): Route => ({
    path: socialCallbackPath(service),
    title: 'account.login',
    gate: SOCIAL_GATES[service],
    Page: SocialReturnPage,
  })),
];

export const accountsFeature: Feature = {
  routes: [
    ...signInRoutes.map((route) => ({ ...route, unlisted: true })),
    {
      path: '/member/security',
      aliases: ['/member'],
      title: 'centre.security',
      gate: MEMBERS,
      Page: lazyPart('SecurityPage', () => import('./centre/security-page')),
    },
    {
      path: '/member/profile',
      title: 'centre.profile',
      gate: MEMBERS,
      Page: lazyPart('ProfilePage', () => import('./centre/profile-page')),
    },
    {
      path: '/member/devices',
      title: 'centre.devices',
      gate: MEMBERS,
      Page: lazyPart('DevicesPage', () => import('./centre/devices-page')),
    },
  ],
  menu: [
    {
      menus: ['account'],
      order: 0,
      label: 'account.mine',
      icon: ShieldCheck,
      target: { link: '/member/security' },
    },
    {
      menus: ['account'],
      order: 5,
      label: 'account.verify',
      icon: ShieldAlert,
      gate: { facts: ['unverified'] },
      target: { link: '/member/security' },
    },
    {
      menus: ['centre'],
      order: 0,
      label: 'centre.security',
      icon: ShieldCheck,
      target: { link: '/member/security' },
    },
    {
      id: 'profile',
      menus: ['account', 'centre'],
      order: 10,
      label: 'centre.profile',
      icon: CircleUserRound,
      target: { link: '/member/profile' },
    },
    {
      menus: ['centre'],
      order: 20,
      label: 'centre.devices',
      icon: MonitorSmartphone,
      target: { link: '/member/devices' },
    },
    {
      id: 'register',
      menus: ['account'],
      order: 900,
      label: 'account.register',
      icon: UserRoundPlus,
      target: { modal: 'register' },
    },
    {
      id: 'login',
      menus: ['account'],
      order: 910,
      label: 'account.login',
      icon: CircleUserRound,
      target: { modal: 'login' },
    },
    { menus: ['account'], order: 1000, label: 'account.logout', icon: LogOut, target: { modal: 'logout' } },
  ],
  modals: {
    login: { gate: outsiders, Component: lazyPart('LoginModal', () => import('./sign-in/login-modal')) },
    incompleteLogin: {
      Component: lazyPart('IncompleteLoginModal', () => import('./sign-in/incomplete-login-modal')),
    },
    extraCheck: { Component: lazyPart('ExtraCheckModal', () => import('./sign-in/extra-check-modal')) },
    logout: { gate: SIGNED_IN, Component: lazyPart('LogoutModal', () => import('./session/logout-modal')) },
    register: {
      gate: { ...ANY_REGISTRATION, ...outsiders },
      Component: lazyPart('RegisterModal', () => import('./register/register-modal')),
    },
    finishRegistering: {
      gate: REGISTRATION_GATES.social,
      Component: lazyPart('FinishRegisteringModal', () => import('./register/finish-registering-modal')),
    },
    credentials: { Component: lazyPart('CredentialsModal', () => import('./register/credentials-modal')) },
    forgotPassword: {
      // Members too: a reset link signs its user in, and may be opened again.
      gate: passwords,
      Component: lazyPart('ForgotPasswordModal', () => import('./passwords/forgot-password-modal')),
    },
    changePassword: {
      gate: { ...passwords, ...MEMBERS },
      Component: lazyPart('ChangePasswordModal', () => import('./passwords/change-password-modal')),
    },
    paymentPassword: {
      gate: MEMBERS,
      Component: lazyPart('PaymentPasswordModal', () => import('./centre/payment-password-modal')),
    },
    verifyContact: {
      gate: MEMBERS,
      Component: lazyPart('VerifyContactModal', () => import('./centre/verify-contact-modal')),
    },
    addAuthenticator: {
      gate: MEMBERS,
      Component: lazyPart('AddAuthenticatorModal', () => import('./centre/add-authenticator-modal')),
    },
    recoveryCodes: {
      gate: MEMBERS,
      Component: lazyPart('RecoveryCodesModal', () => import('./centre/recovery-codes-modal')),
    },
    removeAuthenticator: {
      gate: MEMBERS,
      Component: lazyPart('RemoveAuthenticatorModal', () => import('./centre/remove-authenticator-modal')),
    },
  },
  blocks: {
    registerForm: {
      gate: ANY_REGISTRATION,
      Component: lazyPart('RegisterFormBlock', () => import('./register/register-form-block')),
    },
  },
  slots: {
    ifPaymentPassword: {
      Component: lazyPart('IfPaymentPassword', () => import('./forms/if-payment-password')),
    },
    header: { Component: lazyPart('AccountBar', () => import('./header/account-bar')) },
    overlay: { Component: lazyPart('SessionKeeper', () => import('./session/session-keeper')) },
  },
};
