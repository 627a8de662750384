export const STAFF_ROLES = ['admin', 'finance', 'support'] as const;

export type StaffRole = (typeof STAFF_ROLES)[number];

export const ADMINS = ['admin'] as const;
export const FINANCE = ['admin', 'finance'] as const;
export const SUPPORT = ['admin', 'support'] as const;

/** Who may draft in the Studio. Only admins publish. */
export const STUDIO = ['admin'] as const;

export const OFFICE_PATH = '/office';

/** Signs in without an authenticator, and exists only under `--sandbox`. */
export const DEMO_STAFF = 'demoadmin';

export const MIN_STAFF_PASSWORD_LENGTH = 12;
