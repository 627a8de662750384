import type { Output } from '@/shared/api/endpoints';
import { avatarUrl } from '@/shared/avatars';
import type { endpoints } from '@/shared/features/accounts/definition';
import type { CodeSent, MemberInfo, SignedIn } from '@/shared/features/accounts/endpoints/parts';
import { socialCallbackPath } from '@/shared/features/accounts/gates';
import { LINKS, NEW_ACCOUNT } from '@stories/fixtures/agents';
import { alwaysSucceeds, type FlowContext, type Flows, givesLink, succeeds } from '@stories/stage/flow';

function signIn(userInfo: MemberInfo): SignedIn {
  const firstTimeLogin = userInfo.facts.includes('firstLogin');
  return { token: 'story', firstTimeLogin, passwordExpired: Boolean(userInfo.forcedChange), userInfo };
}

const signsIn = {
  success: ({ member }: FlowContext): SignedIn => signIn({ ...member('member'), forcedChange: undefined }),
};

const sendsCode = { success: (): CodeSent => ({ expiredMinutes: 3 }) };

const changesMember = { success: ({ member }: FlowContext): MemberInfo => member() };

const asksPassword = { wrongCode: 'wrong_password' } as const;

const givesRecoveryCodes = {
  success: (): Output<'renewRecoveryCodes'> => ({
    recoveryCodes: Array.from('abcdefghjk', (letter) => `${letter}7m4x-q9${letter}w3`),
  }),
};

const followsLink = { ...signsIn, wrongCode: 'link_expired', expired: 'link_expired' } as const;

export const FLOWS: Flows<typeof endpoints> = {
  register: signsIn,
  registerMobile: signsIn,
  registerSocial: { ...signsIn, expired: 'social_failed' },
  registerOneClick: { success: (context) => ({ ...signsIn.success(context), password: 'w3nd-8kpa-x5tr' }) },
  registerCode: sendsCode,
  checkAffiliate: { ...succeeds, wrongCode: 'invitation_code_error' },
  login: {
    ...signsIn,
    wrongCode: 'wrong_credentials',
    expired: ({ member, flags }) =>
      signIn({ ...member('member'), forcedChange: flags.PWDEXPFORCECHANGE3 ? 'expired' : undefined }),
  },
  loginCode: sendsCode,
  extraCheckCode: sendsCode,
  extraCheck: { ...signsIn, wrongCode: 'wrong_name', expired: 'extra_check_expired' },
  trialLogin: { success: ({ member }) => signIn(member('trial')) },
  oneClickLogin: { ...signsIn, expired: 'one_click_unknown' },
  startSocial: {
    success: (_context, { service }) => ({ url: `#${socialCallbackPath(service)}?state=a&code=b` }),
  },
  finishSocial: { ...signsIn, wrongCode: 'social_failed', expired: 'social_failed' },
  restoreSession: alwaysSucceeds,
  createHandOff: { success: ({ recorded }) => recorded('createHandOff') },
  redeemHandOff: followsLink,
  logout: alwaysSucceeds,
  changePassword: {
    ...asksPassword,
    success: ({ member }) => signIn({ ...member(), forcedChange: undefined }),
  },
  forgotByEmail: succeeds,
  resetByLink: followsLink,
  resetCode: sendsCode,
  resetByPhone: signsIn,
  firstLogin: alwaysSucceeds,
  setIcon: { success: (_context, { avatar }) => ({ avatar, url: avatarUrl(avatar) }), unlimited: true },
  updateProfile: { ...changesMember, unlimited: true },
  setPaymentPassword: { ...succeeds, ...asksPassword },
  phoneCode: sendsCode,
  verifyPhone: changesMember,
  emailCode: sendsCode,
  verifyEmail: changesMember,
  startAuthenticator: { ...asksPassword, success: ({ recorded }) => recorded('startAuthenticator') },
  confirmAuthenticator: givesRecoveryCodes,
  renewRecoveryCodes: { ...givesRecoveryCodes, ...asksPassword },
  removeAuthenticator: { ...succeeds, ...asksPassword },
  signOutDevices: alwaysSucceeds,
  sandboxMember: signsIn,
  createDownline: { success: () => NEW_ACCOUNT },
  createLink: { success: () => LINKS },
  closeLink: { success: () => LINKS },
  visitLink: alwaysSucceeds,
  createTopAgent: { success: () => NEW_ACCOUNT, unlimited: true },
  suspendMember: alwaysSucceeds,
  resetMember: givesLink,
};
