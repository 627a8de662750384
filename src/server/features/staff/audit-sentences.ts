import type { AuditSentence, AuditSentencesFor } from '@/server/platform/audit-sentences';
import type { endpoints } from '@/shared/features/staff/definition';
import type { SignInAction } from '@/shared/office/audit-actions';

const ROLES = { admin: 'an admin', finance: 'finance staff', support: 'support staff', editor: 'an editor' };

export const auditSentences: AuditSentencesFor<typeof endpoints> &
  Record<SignInAction, AuditSentence<SignInAction>> = {
  staffLogin: { kind: 'signIns', describe: () => 'signed in' },
  staffLoginRefused: { kind: 'signIns', describe: () => 'was refused a sign-in' },
  staffLogout: { kind: 'signIns', describe: () => 'signed out' },
  switchBrand: { kind: 'signIns', describe: ({ brand }) => `switched to the brand ${brand}` },
  finishStaffSetup: {
    kind: 'signIns',
    describe: () => 'took up an invitation, and set a password and an authenticator',
  },
  inviteStaff: {
    kind: 'administration',
    describe: ({ username, role }) => `invited ${username} as ${ROLES[role]}`,
  },
  changeStaff: {
    kind: 'administration',
    describe: ({ username, role, disabled }) =>
      [
        role && `made ${username} ${ROLES[role]}`,
        disabled !== undefined && `${disabled ? 'disabled' : 'enabled'} ${username}'s staff account`,
      ]
        .filter(Boolean)
        .join(' and ') || `left ${username}'s staff account as it was`,
  },
  resetStaff: {
    kind: 'administration',
    describe: ({ username }) => `reset ${username}'s staff password and authenticator`,
  },
  switchMaintenance: {
    kind: 'administration',
    describe: ({ on }) => `switched maintenance ${on ? 'on' : 'off'}`,
  },
};
