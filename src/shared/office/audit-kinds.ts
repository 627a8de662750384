export const AUDIT_KINDS = [
  'payments',
  'adjustments',
  'rewards',
  'accounts',
  'protection',
  'agents',
  'messages',
  'lookUps',
  'signIns',
  'administration',
] as const;

export type AuditKind = (typeof AUDIT_KINDS)[number];
