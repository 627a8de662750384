export const STAFF_ROLES = ['admin', 'finance', 'support', 'editor'] as const;

export type StaffRole = (typeof STAFF_ROLES)[number];

/** Whom a call, page or panel is for unless it says otherwise. An editor sees no members and no money. */
export const OPERATIONS = ['admin', 'finance', 'support'] as const;

export const ADMINS = ['admin'] as const;
export const FINANCE = ['admin', 'finance'] as const;
export const SUPPORT = ['admin', 'support'] as const;

/** Who may draft in the Studio. Only admins publish. */
export const STUDIO = ['admin', 'editor'] as const;

export const OFFICE_PATH = '/office';

/** Where a family's staff arrive from another of its brands. */
export const HAND_OVER_PATH = `${OFFICE_PATH}/enter`;

export const STUDIO_PATH = `${OFFICE_PATH}/studio`;

/** The role of each demo account. They sign in without an authenticator, and exist only under `--sandbox`. */
export const DEMO_STAFF: ReadonlyMap<string, StaffRole> = new Map([
  ['demoadmin', 'admin'],
  ['demoeditor', 'editor'],
]);

export const MIN_STAFF_PASSWORD_LENGTH = 12;
