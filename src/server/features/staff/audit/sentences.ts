import type { EndpointName, Input } from '@/shared/api/endpoints';
import { RESET_NAMES } from '@/shared/features/accounts/office-names';
import type { Tier } from '@/shared/features/agents/tiers';
import { DETAIL_NAMES } from '@/shared/features/protection/kinds';
import type { AuditAction } from '@/shared/office/audit-actions';
import type { AuditKind } from '@/shared/office/audit-kinds';
import { englishSource } from '@/shared/wording/english';

/** What a line stores: the call's input, and the amount of its answer if that has one. */
type Details<A> = (A extends EndpointName ? Omit<Input<A>, 'memberId'> : unknown) & { amount?: string };

/** The parts of a sentence that are not in a line's details. */
export interface Words {
  /** The member's name, if the line is about one. */
  member: string;
  hasMember: boolean;
  money: (amount: string) => string;
  /** " of €5.00", or nothing. */
  ofAmount: string;
}

/** What was done, to follow the name of whoever did it. */
type Deed<A> = (details: Details<A>, words: Words) => string;

function contractName(kind: string): string {
  return (englishSource(`purpose.${kind}`) ?? kind).toLowerCase();
}

const PERIODS: Record<Input<'giveContract'>['period'], string> = {
  fiveMinutes: 'every five minutes',
  hourly: 'every hour',
  daily: 'every day',
  weekly: 'every week',
  semimonthly: 'twice a month',
  monthly: 'every month',
};

function tierText({ from, activeMembers, rate }: Tier, { money }: Words): string {
  const active = `${activeMembers} active ${activeMembers === 1 ? 'member' : 'members'}`;
  return `${rate}% from ${money(from)}${activeMembers > 0 ? ` with ${active}` : ''}`;
}

const ROLES = { admin: 'an admin', finance: 'finance staff', support: 'support staff' };

/** Each action's kind and sentence. The compiler refuses an audited call that has none. */
export const AUDIT_ACTIONS: { [A in AuditAction]: { kind: AuditKind; deed: Deed<A> } } = {
  decideDeposit: {
    kind: 'payments',
    deed: ({ decision }, { member, ofAmount }) =>
      `${decision === 'confirm' ? 'confirmed' : 'rejected'} ${member}'s deposit${ofAmount}`,
  },
  claimWithdrawal: {
    kind: 'payments',
    deed: ({ claim, claimedBy }, { member, ofAmount }) =>
      claim
        ? `started paying ${member}'s withdrawal${ofAmount}`
        : `released ${member}'s withdrawal${ofAmount}${claimedBy ? `, which ${claimedBy} was paying` : ''}`,
  },
  decideWithdrawal: {
    kind: 'payments',
    deed: ({ decision }, { member, ofAmount }) =>
      ({
        pay: `marked ${member}'s withdrawal${ofAmount} as paid`,
        reject: `rejected ${member}'s withdrawal${ofAmount}`,
        refund: `gave ${member} a refund${ofAmount} for a disputed withdrawal`,
        force: `counted ${member}'s withdrawal${ofAmount} as received`,
      })[decision],
  },
  adjustBalance: {
    kind: 'adjustments',
    deed: ({ direction, amount }, { member, money }) =>
      direction === 'credit'
        ? `added ${money(amount)} to ${member}'s balance`
        : `took ${money(amount)} from ${member}'s balance`,
  },
  retryGameTransfer: {
    kind: 'adjustments',
    deed: (_, { member, ofAmount }) => `sent ${member}'s game wallet transfer${ofAmount} again`,
  },
  decideGameTransfer: {
    kind: 'adjustments',
    deed: ({ outcome }, { member, ofAmount }) =>
      `marked ${member}'s game wallet transfer${ofAmount} as ${outcome === 'done' ? 'moved' : 'not moved'}`,
  },
  decideUnbookedTransaction: {
    kind: 'adjustments',
    deed: ({ decision }, { member, ofAmount }) =>
      decision === 'dismiss'
        ? `dismissed ${member}'s game transaction${ofAmount}`
        : `recorded ${member}'s game transaction${ofAmount} as a ${decision}`,
  },
  decideClaim: {
    kind: 'rewards',
    deed: ({ decision }, { member, ofAmount }) =>
      decision === 'approve'
        ? `paid ${member} a reward${ofAmount} for an entry in an activity`
        : `rejected ${member}'s entry in an activity`,
  },
  decideRedemption: {
    kind: 'rewards',
    deed: ({ decision }, { member }) =>
      `${decision === 'approve' ? 'approved' : 'rejected'} ${member}'s redemption of points`,
  },
  suspendMember: {
    kind: 'accounts',
    deed: ({ suspended }, { member }) =>
      suspended ? `suspended ${member}` : `lifted ${member}'s suspension`,
  },
  resetMember: { kind: 'accounts', deed: ({ what }, { member }) => `reset ${member}'s ${RESET_NAMES[what]}` },
  eraseMember: { kind: 'accounts', deed: (_, { member }) => `erased the personal data of ${member}` },
  imposeExclusion: {
    kind: 'protection',
    deed: ({ kind, months }, { member }) => {
      const length = months ? `for ${months} months` : 'with no end';
      return kind === 'imposed'
        ? `excluded ${member} ${length}`
        : `recorded ${member}'s self-exclusion ${length}`;
    },
  },
  liftExclusion: {
    kind: 'protection',
    deed: (_, { member }) => `lifted an exclusion or a closure of ${member}'s account`,
  },
  disownDetail: {
    kind: 'protection',
    deed: ({ detail }, { member }) =>
      `removed someone else's ${DETAIL_NAMES[detail]} from ${member}'s account`,
  },
  decideIdentity: {
    kind: 'protection',
    deed: ({ decision }, { member }) =>
      decision === 'verify' ? `verified ${member}'s identity` : `rejected ${member}'s identity document`,
  },
  createTopAgent: { kind: 'agents', deed: (_, { member }) => `created ${member} as a top agent` },
  giveContract: {
    kind: 'agents',
    deed: ({ kind, period, tiers, replaces = [] }, words) => {
      const contract = `${replaces.length > 0 ? 'a new' : 'a'} contract for ${contractName(kind)}`;
      const rates = tiers.map((tier) => tierText(tier, words)).join('; ');
      return `gave ${words.member} ${contract}, settled ${PERIODS[period]}: ${rates}`;
    },
  },
  endContract: { kind: 'agents', deed: (_, { member }) => `ended a contract or an offer of ${member}'s` },
  sendMessage: {
    kind: 'messages',
    deed: ({ to, account = 'a member', title }, { member, hasMember }) => {
      const named = hasMember ? member : account;
      const groups = { member: named, team: `${named}'s team`, agents: 'all agents', everyone: 'everyone' };
      return `sent the message “${title}” to ${groups[to]}`;
    },
  },
  closeFeedback: {
    kind: 'messages',
    deed: ({ reply }, { member, hasMember }) =>
      reply === undefined
        ? `closed feedback from ${hasMember ? member : 'a visitor'} without a reply`
        : `replied to feedback from ${member}`,
  },
  lookUpMember: { kind: 'lookUps', deed: (_, { member }) => `opened ${member}'s page` },
  officeProof: { kind: 'lookUps', deed: (_, { member }) => `opened a picture that ${member} sent` },
  identityDocument: { kind: 'lookUps', deed: (_, { member }) => `opened ${member}'s identity document` },
  exportMember: { kind: 'lookUps', deed: (_, { member }) => `exported ${member}'s personal data` },
  staffLogin: { kind: 'signIns', deed: () => 'signed in' },
  staffLoginRefused: { kind: 'signIns', deed: () => 'was refused a sign-in' },
  staffLogout: { kind: 'signIns', deed: () => 'signed out' },
  finishStaffSetup: {
    kind: 'signIns',
    deed: () => 'took up an invitation, and set a password and an authenticator',
  },
  inviteStaff: {
    kind: 'administration',
    deed: ({ username, role }) => `invited ${username} as ${ROLES[role]}`,
  },
  changeStaff: {
    kind: 'administration',
    deed: ({ username, role, disabled }) =>
      [
        role && `made ${username} ${ROLES[role]}`,
        disabled !== undefined && `${disabled ? 'disabled' : 'enabled'} ${username}'s staff account`,
      ]
        .filter(Boolean)
        .join(' and ') || `left ${username}'s staff account as it was`,
  },
  resetStaff: {
    kind: 'administration',
    deed: ({ username }) => `reset ${username}'s staff password and authenticator`,
  },
  switchMaintenance: {
    kind: 'administration',
    deed: ({ on }) => `switched maintenance ${on ? 'on' : 'off'}`,
  },
};
