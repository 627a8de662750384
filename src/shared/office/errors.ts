/** The back office is in English only, so its refusals are here and not in the brands' wording. */
export const OFFICE_ERRORS = {
  staff_signed_out: 'You are not signed in to the back office.',
  staff_role_needed: 'Your role does not allow this.',
  staff_wrong_credentials: 'The username, password or code is not right.',
  staff_link_expired: 'This link has expired or was already used. Ask an admin for a new one.',
  staff_name_invalid: 'Use 3 to 40 letters, digits, dots, hyphens and underscores.',
  staff_name_taken: 'That username already belongs to a member of staff.',
  staff_unknown: 'No member of staff has that username.',
  staff_password_short: 'Use at least 12 characters.',
  staff_self: 'You cannot change your own account. Ask another admin.',
  reason_needed: 'Give a reason. It is kept in the audit log.',
  member_is_trial: 'A trial account has no wallet or credentials.',
  already_decided: 'Someone has already dealt with this.',
  being_paid: '{0} is paying this. They or an admin can release it.',
  member_suspended: 'This member is suspended. Lift that before paying them.',
  member_overdrawn: 'A vendor has taken back a win, and their wallet is below zero. Wait, or reject this.',
  refund_too_large: 'A refund cannot be more than the member says is missing.',
  transfer_being_asked: 'The aggregator is being asked about this right now. Try again in a few seconds.',
  amount_unknown: 'This has no amount that can be read, so it can only be dismissed.',
  not_top_agent: "Staff give contracts only to agents with no upline. Others' come from their upline.",
  period_differs: 'Their team is settled by another period. End their present contract first.',
  downline_rate_higher:
    'These downlines would have a higher rate at some figures, so their contracts would end: {0}.',
  above_the_cap: 'The most that this entry can be paid is {0}.',
  points_overdrawn: 'Bets that earned these points have been rolled back. Wait, or reject this.',
  no_inbox: 'There is no inbox to write to. A guest has none, and nor has a brand with INBOX3 off.',
  no_recipients: 'Nobody would get this message. Marketing skips those who have opted out or are excluded.',
  member_unknown: 'No member has that username or phone number.',
  text_needed: 'Write something here.',
  member_restricted: 'This member is on a break or excluded, so they get no reward. Reject this, or wait.',
  not_liftable: 'Only a closure, or an exclusion that staff imposed, can be lifted while it is in force.',
  detail_not_held: 'That account does not have this detail any more.',
  detail_verified: 'That account has verified this detail, so it is theirs.',
  birthday_missing:
    'This member has given no date of birth. Reject this, and ask them to fill in their profile.',
  member_not_settled:
    'This member still has money with the brand, an unpaid deposit from the last week, or a contract. Settle that first.',
  support_code_unusable: '{0}',
};

export type OfficeErrorCode = keyof typeof OFFICE_ERRORS;
