import type { ErrorCode } from '@/server/platform/http/refusal';
import type { EndpointName, Endpoints, Input, Output } from '@/shared/api/endpoints';
import { avatarUrl } from '@/shared/features/accounts/avatars';
import type { MemberInfo, SignedIn } from '@/shared/features/accounts/endpoints/parts';
import { socialCallbackPath } from '@/shared/features/accounts/gates';
import { CONTRACT, contractIn, LINKS, NEW_ACCOUNT } from '../fixtures/agents';
import { CHAT_STAND_IN, GAME_STAND_IN, tableFor } from '../fixtures/games';
import { BALANCE, BANK_DEPOSIT, DEPOSIT, DISPUTED, PAY_TO, PICTURE, WITHDRAWAL } from '../fixtures/money';
import { STAFF } from '../fixtures/office';
import { LIMITED, RESTRICTED, UNLIMITED } from '../fixtures/protection';
import { REDEMPTION } from '../fixtures/rewards';
import type { FlowReply } from '../globals';
import type { Role } from '../recording';
import type { Refused } from './setup';

/** Where a flow gets the recorded parts of its answer. */
export interface Cast {
  flags: Readonly<Record<string, boolean>>;
  /** Whoever is signed in, or else the member. */
  member: (role?: Role) => MemberInfo;
  recorded: <N extends EndpointName>(name: N) => Output<N>;
}

type Answer<N extends EndpointName> = (cast: Cast, input: Input<N>) => Output<N>;

/** What each of the toolbar's replies means for one call. A reply that is left out is a success. */
interface Flow<N extends EndpointName> {
  success: Answer<N>;
  wrongCode?: ErrorCode;
  expired?: ErrorCode | Answer<N>;
  /** No limit guards it. */
  unlimited?: true;
}

type Write = { [N in EndpointName]: Endpoints[N]['method'] extends 'GET' ? never : N }[EndpointName];

function signIn(userInfo: MemberInfo): SignedIn {
  const firstTimeLogin = userInfo.facts.includes('firstLogin');
  return { token: 'story', firstTimeLogin, passwordExpired: Boolean(userInfo.forcedChange), userInfo };
}

const signsIn = { success: ({ member }: Cast) => signIn({ ...member('member'), forcedChange: undefined }) };
const sendsCode = { success: () => ({ expiredMinutes: 3 }) };
const answersNothing = { success: () => ({}) };
const quiet = { ...answersNothing, unlimited: true } as const;
const changesMember = { success: ({ member }: Cast) => member() };
const asksPassword = { wrongCode: 'wrong_password' } as const;
const givesRecoveryCodes = {
  success: () => ({ recoveryCodes: Array.from('abcdefghjk', (letter) => `${letter}7m4x-q9${letter}w3`) }),
};
const followsLink = { ...signsIn, wrongCode: 'link_expired', expired: 'link_expired' } as const;
const asksPaymentPassword = { wrongCode: 'wrong_payment_password' } as const;
const transfers = {
  ...asksPaymentPassword,
  success: (_cast: Cast, { amount }: { amount: string }) => ({ id: 'story', amount, fee: '0', ...BALANCE }),
};
const staffSignsIn = { success: () => ({ token: 'story', staff: STAFF }) };
const givesLink = { success: () => ({ url: 'https://brand.example/#a-code' }), unlimited: true } as const;
const launches = { success: () => ({ url: GAME_STAND_IN }) };
const pays = { success: () => ({ amount: '5' }), expired: 'nothing_to_claim' } as const;
const decides = { success: () => ({ memberId: 'member', amount: '1' }), expired: 'already_decided' } as const;

function protects(answer: Output<'protection'>): { success: () => Output<'protection'>; unlimited: true } {
  return { success: () => answer, unlimited: true };
}

/** Every call that writes has to be here, or this does not compile. */
const FLOWS: { [N in Write]: Flow<N> } & { [N in EndpointName]?: Flow<N> } = {
  register: signsIn,
  registerMobile: signsIn,
  registerSocial: { ...signsIn, expired: 'social_failed' },
  registerOneClick: { success: (cast) => ({ ...signsIn.success(cast), password: 'w3nd-8kpa-x5tr' }) },
  registerCode: sendsCode,
  checkAffiliate: { ...answersNothing, wrongCode: 'invitation_code_error' },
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
    success: (_cast, { service }) => ({ url: `#${socialCallbackPath(service)}?state=a&code=b` }),
  },
  finishSocial: { ...signsIn, wrongCode: 'social_failed', expired: 'social_failed' },
  restoreSession: quiet,
  createHandOff: { success: ({ recorded }) => recorded('createHandOff') },
  redeemHandOff: followsLink,
  logout: quiet,
  changePassword: {
    ...asksPassword,
    success: ({ member }) => signIn({ ...member(), forcedChange: undefined }),
  },
  forgotByEmail: answersNothing,
  resetByLink: followsLink,
  resetCode: sendsCode,
  resetByPhone: signsIn,
  firstLogin: quiet,
  setIcon: { success: (_cast, { avatar }) => ({ avatar, url: avatarUrl(avatar) }), unlimited: true },
  updateProfile: { ...changesMember, unlimited: true },
  setPaymentPassword: { ...answersNothing, ...asksPassword },
  phoneCode: sendsCode,
  verifyPhone: changesMember,
  emailCode: sendsCode,
  verifyEmail: changesMember,
  startAuthenticator: { ...asksPassword, success: ({ recorded }) => recorded('startAuthenticator') },
  confirmAuthenticator: givesRecoveryCodes,
  renewRecoveryCodes: { ...givesRecoveryCodes, ...asksPassword },
  removeAuthenticator: { ...answersNothing, ...asksPassword },
  signOutDevices: quiet,
  sandboxMember: signsIn,

  transferToUpline: transfers,
  transferToDownline: transfers,
  deposit: {
    success: (_cast, { amount, method }) =>
      method === 'bank'
        ? { ...BANK_DEPOSIT, amount }
        : { ...DEPOSIT, paymentUrl: `/cashier?amount=${amount}` },
  },
  sandboxCashier: { ...answersNothing, expired: 'link_expired' },
  cancelDeposit: { success: () => ({ ...DEPOSIT, status: 'cancelled' }), expired: 'deposit_under_way' },
  completeDeposit: { success: () => DEPOSIT },
  addPayoutAccount: { ...asksPaymentPassword, success: () => ({ id: 'story', ...PAY_TO }) },
  removePayoutAccount: quiet,
  withdraw: { ...asksPaymentPassword, success: () => WITHDRAWAL },
  confirmReceipt: { expired: 'receipt_closed', success: () => ({ ...WITHDRAWAL, status: 'received' }) },
  disputeReceipt: { expired: 'receipt_closed', success: () => DISPUTED },

  addFavourite: { success: (_cast, { nodeId }) => [nodeId], unlimited: true },
  removeFavourite: { success: () => [], unlimited: true },
  launchGame: launches,
  launchDemo: launches,
  walletTransfer: { success: () => ({ status: 'done' }), expired: () => ({ status: 'pending' }) },
  recallAll: { success: () => ({ available: BALANCE.available, wallets: [] }), unlimited: true },
  sandboxPlay: { success: (_cast, { pick }) => tableFor(pick), expired: 'game_session_over' },

  createDownline: { success: () => NEW_ACCOUNT },
  createLink: { success: () => LINKS },
  closeLink: { success: () => LINKS },
  visitLink: quiet,
  offerContract: { success: () => contractIn('offered') },
  moveContract: { success: () => CONTRACT, expired: 'contract_changed' },

  joinOffer: { ...answersNothing, expired: 'offer_closed' },
  claimOffer: pays,
  enterActivity: { ...answersNothing, expired: 'offer_closed' },
  claimBonus: pays,
  leaveOffer: quiet,
  giveUpBonus: quiet,
  redeemPoints: { ...asksPaymentPassword, success: () => REDEMPTION, expired: 'sold_out' },
  convertPoints: {
    ...asksPaymentPassword,
    success: (_cast, { expectedAmount = '1' }) => ({ amount: expectedAmount }),
  },
  launchChat: { success: () => ({ url: CHAT_STAND_IN }) },
  readMessages: quiet,
  deleteMessage: quiet,
  sendFeedback: answersNothing,

  setLimit: protects(LIMITED),
  removeLimit: protects(LIMITED),
  decideLimit: { success: () => LIMITED, expired: 'limit_not_ready' },
  declineLimit: protects(UNLIMITED),
  setRealityCheck: protects(LIMITED),
  acknowledgeRealityCheck: protects(LIMITED),
  exclude: protects(RESTRICTED),
  setMarketing: protects(UNLIMITED),
  sendIdentity: { success: () => ({ ...UNLIMITED, identity: { status: 'pending' } }) },
  sandboxIdentity: protects(UNLIMITED),
  imposeExclusion: quiet,
  liftExclusion: quiet,
  disownDetail: { ...answersNothing, expired: 'detail_not_held' },
  decideIdentity: { ...answersNothing, expired: 'already_decided' },
  eraseMember: { ...answersNothing, expired: 'member_not_settled' },
  createTopAgent: { success: () => NEW_ACCOUNT, unlimited: true },
  giveContract: { success: () => CONTRACT, unlimited: true },
  endContract: decides,
  staffLogin: { ...staffSignsIn, wrongCode: 'staff_wrong_credentials' },
  startStaffSetup: {
    expired: 'staff_link_expired',
    success: () => ({ username: STAFF.username, secret: 'JBSWY3DPEHPK3PXP', qrCode: PICTURE }),
  },
  finishStaffSetup: staffSignsIn,
  staffLogout: quiet,
  inviteStaff: givesLink,
  resetStaff: givesLink,
  changeStaff: quiet,
  switchMaintenance: { success: (_cast, { on }) => ({ switchedOn: on, byFolder: false }), unlimited: true },
  suspendMember: quiet,
  resetMember: givesLink,
  decideDeposit: decides,
  claimWithdrawal: decides,
  decideWithdrawal: decides,
  adjustBalance: decides,
  retryGameTransfer: decides,
  decideGameTransfer: decides,
  decideUnbookedTransaction: decides,
  decideClaim: decides,
  decideRedemption: decides,
  closeFeedback: decides,
  sendMessage: { success: () => ({ recipients: 128 }), unlimited: true },
};

const CODE_REFUSALS = { wrongCode: 'invalid_code', expired: 'code_expired' } as const;

/** Undefined for a call that is no part of a flow. */
export function flowReply<N extends EndpointName>(
  name: N,
  input: Input<N>,
  reply: FlowReply,
  cast: Cast,
): Refused | { answer: Output<N> } | undefined {
  const flow = FLOWS[name] as Flow<N> | undefined;
  if (!flow) return undefined;
  if (reply === 'success' || flow.unlimited) return { answer: flow.success(cast, input) };
  if (reply === 'lockedOut') return { refuse: 'too_many_requests', status: 429 };
  if ('verificationCode' in input && input.verificationCode)
    return { refuse: CODE_REFUSALS[reply], field: 'verificationCode' };
  const outcome = flow[reply] ?? flow.success;
  return typeof outcome === 'string' ? { refuse: outcome } : { answer: outcome(cast, input) };
}
