import type { EndpointName, Input } from '@/shared/api/endpoints';
import type { AuditAction, PublishAction, PublishDetails } from '@/shared/office/audit-actions';
import type { AuditKind } from '@/shared/office/audit-kinds';

/** What a line stores: the call's input, and the amount of its answer if that has one. */
type Details<Action> = (Action extends EndpointName
  ? Omit<Input<Action>, 'memberId'>
  : Action extends PublishAction
    ? PublishDetails
    : unknown) & {
  amount?: string;
};

/** The parts of a sentence that are not in a line's details. */
export interface SentenceParts {
  /** The member's name, if the line is about one. */
  member: string;
  hasMember: boolean;
  money: (amount: string) => string;
  /** " of €5.00", or nothing. */
  ofAmount: string;
}

/** How the audit log shows the lines of one action. */
export interface AuditSentence<Action> {
  kind: AuditKind;
  /** What was done. It follows the name of whoever did it. */
  describe: (details: Details<Action>, parts: SentenceParts) => string;
}

export type AuditSentences = { [Action in AuditAction]?: AuditSentence<Action> };

/** A sentence for each audited call in a feature's `endpoints`. The compiler refuses one too few or too many. */
export type AuditSentencesFor<Endpoints> = {
  [Name in keyof Endpoints as Endpoints[Name] extends { audited: true } ? Name : never]: AuditSentence<Name>;
};

export function auditSentencesOf(features: readonly { auditSentences?: AuditSentences }[]): AuditSentences {
  return Object.assign({}, ...features.map(({ auditSentences }) => auditSentences)) as AuditSentences;
}
