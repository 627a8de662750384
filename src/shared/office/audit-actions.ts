import type { EndpointName, Endpoints } from '../api/endpoints';

type AuditedCall = {
  [N in EndpointName]: Endpoints[N] extends { audited: true } ? N : never;
}[EndpointName];

/** All that can be written to the audit log. Lines are kept for good, so a name that was ever written stays here. */
export type AuditAction = AuditedCall | 'staffLogin' | 'staffLoginRefused' | 'finishStaffSetup';

/** Who a line is by when `marquee staff` wrote it. No username can be spelled like this. */
export const COMMAND_LINE = '(command line)';
