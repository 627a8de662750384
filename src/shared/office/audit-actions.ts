import type { EndpointName, Endpoints } from '../api/endpoints';

type AuditedCall = {
  [N in EndpointName]: Endpoints[N] extends { audited: true } ? N : never;
}[EndpointName];

/** These happen before there is a staff session, so their handlers write the line themselves. */
export type SignInAction = 'staffLogin' | 'staffLoginRefused' | 'finishStaffSetup';

/** A publish writes a line for every brand that it reaches. */
export type PublishAction = 'sitePublished' | 'siteRestored';

export interface PublishDetails {
  /** The brand or the family that was published. */
  site: string;
  /** This brand's, afterwards. */
  revision: string;
  /** The draft's name, or the revision that was restored. */
  title?: string;
  approvedBy?: string;
}

/** All that can be written to the audit log. Lines are kept for good, so the log may hold other actions too. */
export type AuditAction = AuditedCall | SignInAction | PublishAction;

/** Who a line is by when a command wrote it. No username can be spelled like this. */
export const COMMAND_LINE = '(command line)';
