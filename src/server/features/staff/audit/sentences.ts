import type { Tier } from '../../../../shared/agents/tiers';
import type { EndpointName, Input } from '../../../../shared/api/endpoints';
import type { AuditAction, AuditKind } from '../../../../shared/office/audit-actions';
import { DETAIL_NAMES, RESET_NAMES } from '../../../../shared/office/names';
import { englishSource } from '../../../../shared/wording/english';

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
export type Deed<A> = (details: Details<A>, words: Words) => string;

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
export const AUDIT_ACTIONS: { [A in AuditAction]: [kind: AuditKind, deed: Deed<A>] } = {
  decideDeposit: [
    'payments',
    ({ decision }, { member, ofAmount }) =>
      `${decision === 'confirm' ? 'confirmed' : 'rejected'} ${member}'s deposit${ofAmount}`,
  ],
  claimWithdrawal: [
    'payments',
    ({ claim, claimedBy }, { member, ofAmount }) =>
      claim
        ? `started paying ${member}'s withdrawal${ofAmount}`
        : `released ${member}'s withdrawal${ofAmount}${claimedBy ? `, which ${claimedBy} was paying` : ''}`,
  ],
  decideWithdrawal: [
    'payments',
    ({ decision }, { member, ofAmount }) =>
      ({
        pay: `marked ${member}'s withdrawal${ofAmount} as paid`,
        reject: `rejected ${member}'s withdrawal${ofAmount}`,
        refund: `gave ${member} a refund${ofAmount} for a disputed withdrawal`,
        force: `counted ${member}'s withdrawal${ofAmount} as received`,
      })[decision],
  ],
  adjustBalance: [
    'adjustments',
    ({ direction, amount }, { member, money }) =>
      direction === 'credit'
        ? `added ${money(amount)} to ${member}'s balance`
        : `took ${money(amount)} from ${member}'s balance`,
  ],
  retryGameTransfer: [
    'adjustments',
    (_, { member, ofAmount }) => `sent ${member}'s game wallet transfer${ofAmount} again`,
  ],
  decideGameTransfer: [
    'adjustments',
    ({ outcome }, { member, ofAmount }) =>
      `marked ${member}'s game wallet transfer${ofAmount} as ${outcome === 'done' ? 'moved' : 'not moved'}`,
  ],
  decideUnbookedTransaction: [
    'adjustments',
    ({ decision }, { member, ofAmount }) =>
      decision === 'dismiss'
        ? `dismissed ${member}'s game transaction${ofAmount}`
        : `recorded ${member}'s game transaction${ofAmount} as a ${decision}`,
  ],
  decideClaim: [
    'rewards',
    ({ decision }, { member, ofAmount }) =>
      decision === 'approve'
        ? `paid ${member} a reward${ofAmount} for an entry in an activity`
        : `rejected ${member}'s entry in an activity`,
  ],
  decideRedemption: [
    'rewards',
    ({ decision }, { member }) =>
      `${decision === 'approve' ? 'approved' : 'rejected'} ${member}'s redemption of points`,
  ],
  suspendMember: [
    'accounts',
    ({ suspended }, { member }) => (suspended ? `suspended ${member}` : `lifted ${member}'s suspension`),
  ],
  resetMember: ['accounts', ({ what }, { member }) => `reset ${member}'s ${RESET_NAMES[what]}`],
  eraseMember: ['accounts', (_, { member }) => `erased the personal data of ${member}`],
  imposeExclusion: [
    'protection',
    ({ kind, months }, { member }) => {
      const length = months ? `for ${months} months` : 'with no end';
      return kind === 'imposed'
        ? `excluded ${member} ${length}`
        : `recorded ${member}'s self-exclusion ${length}`;
    },
  ],
  liftExclusion: ['protection', (_, { member }) => `lifted an exclusion or a closure of ${member}'s account`],
  disownDetail: [
    'protection',
    ({ detail }, { member }) => `removed someone else's ${DETAIL_NAMES[detail]} from ${member}'s account`,
  ],
  decideIdentity: [
    'protection',
    ({ decision }, { member }) =>
      decision === 'verify' ? `verified ${member}'s identity` : `rejected ${member}'s identity document`,
  ],
  createTopAgent: ['agents', (_, { member }) => `created ${member} as a top agent`],
  giveContract: [
    'agents',
    ({ kind, period, tiers, replaces = [] }, words) => {
      const contract = `${replaces.length > 0 ? 'a new' : 'a'} contract for ${contractName(kind)}`;
      const rates = tiers.map((tier) => tierText(tier, words)).join('; ');
      return `gave ${words.member} ${contract}, settled ${PERIODS[period]}: ${rates}`;
    },
  ],
  endContract: ['agents', (_, { member }) => `ended a contract or an offer of ${member}'s`],
  sendMessage: [
    'messages',
    ({ to, account = 'a member', title }, { member, hasMember }) => {
      const named = hasMember ? member : account;
      const groups = { member: named, team: `${named}'s team`, agents: 'all agents', everyone: 'everyone' };
      return `sent the message “${title}” to ${groups[to]}`;
    },
  ],
  closeFeedback: [
    'messages',
    ({ reply }, { member, hasMember }) =>
      reply === undefined
        ? `closed feedback from ${hasMember ? member : 'a visitor'} without a reply`
        : `replied to feedback from ${member}`,
  ],
  lookUpMember: ['lookUps', (_, { member }) => `opened ${member}'s page`],
  officeProof: ['lookUps', (_, { member }) => `opened a picture that ${member} sent`],
  identityDocument: ['lookUps', (_, { member }) => `opened ${member}'s identity document`],
  exportMember: ['lookUps', (_, { member }) => `exported ${member}'s personal data`],
  staffLogin: ['signIns', () => 'signed in'],
  staffLoginRefused: ['signIns', () => 'was refused a sign-in'],
  staffLogout: ['signIns', () => 'signed out'],
  finishStaffSetup: ['signIns', () => 'took up an invitation, and set a password and an authenticator'],
  inviteStaff: ['administration', ({ username, role }) => `invited ${username} as ${ROLES[role]}`],
  changeStaff: [
    'administration',
    ({ username, role, disabled }) =>
      [
        role && `made ${username} ${ROLES[role]}`,
        disabled !== undefined && `${disabled ? 'disabled' : 'enabled'} ${username}'s staff account`,
      ]
        .filter(Boolean)
        .join(' and ') || `left ${username}'s staff account as it was`,
  ],
  resetStaff: ['administration', ({ username }) => `reset ${username}'s staff password and authenticator`],
  switchMaintenance: ['administration', ({ on }) => `switched maintenance ${on ? 'on' : 'off'}`],
};
