import type { Declared } from '../definitions/declared';

/** The refusals that any part of the back office can give. A feature's own are in its definition. */
export const OFFICE_ERRORS = {
  staff_signed_out: 'You are not signed in to the back office.',
  staff_role_needed: 'Your role does not allow this.',
  reason_needed: 'Give a reason. It is kept in the audit log.',
  already_decided: 'Someone has already dealt with this.',
};

export type OfficeErrorCode = keyof typeof OFFICE_ERRORS | keyof Declared<'officeErrors'>;
