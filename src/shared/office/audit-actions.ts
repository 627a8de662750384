import type { EndpointName, Endpoints } from '../api/endpoints';

type AuditedCall = {
  [N in EndpointName]: Endpoints[N] extends { audited: true } ? N : never;
}[EndpointName];

/** These happen before there is a staff session, so their handlers write the line themselves. */
export type SignInAction = 'staffLogin' | 'staffLoginRefused' | 'finishStaffSetup';

/** All that can be written to the audit log. Lines are kept for good, so the log may hold other actions too. */
export type AuditAction = AuditedCall | SignInAction;

/** Who a line is by when `marquee staff` wrote it. No username can be spelled like this. */
export const COMMAND_LINE = '(command line)';
