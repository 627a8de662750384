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
  'publishing',
  'administration',
] as const;

export type AuditKind = (typeof AUDIT_KINDS)[number];
