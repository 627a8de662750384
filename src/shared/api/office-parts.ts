import { Type } from '@sinclair/typebox';
import { FINANCE, OPERATIONS } from '../office/roles';
import { oneOf } from '../schema-parts';
import { Id, NOTHING } from './parts';

export const OFFICE_API = '/wps/office';

const office = { moduleId: 'COMM3', alwaysAnswers: true, staff: OPERATIONS } as const;

export const OFFICE_READ = { ...office, method: 'GET', request: NOTHING } as const;

/** Each is written to the audit log, with its input, in the transaction that does it. */
export const OFFICE_WRITE = { ...office, method: 'POST', audited: true } as const;

export const Reason = Type.String({ maxLength: 300, description: 'Kept in the audit log.' });

/** Ties the audit event of an action on a deposit or withdrawal to its member. */
export const OfMember = Type.Object({ memberId: Type.String() });

export const MemberLabel = Type.Object({
  id: Type.String(),
  account: Type.String(),
  suspended: Type.Boolean(),
});

export const QUEUE_READ = { ...OFFICE_READ, passive: true } as const;

/** Approves or rejects something that pays a member. */
export const DECISION_WRITE = {
  ...OFFICE_WRITE,
  staff: FINANCE,
  movesMoney: true,
  response: OfMember,
} as const;

export const DECISION = { id: Id, decision: oneOf(['approve', 'reject']), reason: Type.Optional(Reason) };
