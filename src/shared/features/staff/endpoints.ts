import { type TInteger, type TOptional, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_API, OFFICE_READ, OFFICE_WRITE } from '@/shared/api/office-parts';
import { DAYS, Id, maybeTyped, NOTHING, typed, WHEN } from '@/shared/api/parts';
import { AUDIT_KINDS } from '@/shared/office/audit-kinds';
import { ADMINS, STAFF_ROLES } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';

const Staff = Type.Object({
  id: Type.String(),
  username: Type.String({ description: 'For the staff of a family it ends in that, as in "robin@_group".' }),
  role: oneOf(STAFF_ROLES),
  family: Type.Optional(Type.String({ description: "Absent for a brand's own staff." })),
});

const StaffSignedIn = Type.Object({ token: Type.String(), staff: Staff });

const Invitation = Type.Object({ url: Type.String({ description: 'Works once, within a day.' }) });

const Maintenance = Type.Object({
  switchedOn: Type.Boolean(),
  byFolder: Type.Boolean({ description: 'tenant.json turns it on, whatever the switch says.' }),
});

const position = (description: string): TOptional<TInteger> =>
  Type.Optional(Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER, description }));

const entrance = { method: 'POST', moduleId: 'COMM3', alwaysAnswers: true } as const;

export const staffEndpoints = {
  staffLogin: {
    ...entrance,
    path: `${OFFICE_API}/session`,
    summary: 'Sign in to the back office',
    request: Type.Object({ username: typed(), password: typed(), verificationCode: maybeTyped() }),
    response: StaffSignedIn,
  },
  startStaffSetup: {
    ...entrance,
    path: `${OFFICE_API}/setup`,
    summary: "Get the authenticator secret of an invitation's account",
    request: Type.Object({ code: typed() }),
    response: Type.Object({ username: Type.String(), secret: Type.String(), qrCode: Type.String() }),
  },
  finishStaffSetup: {
    ...entrance,
    method: 'PUT',
    path: `${OFFICE_API}/setup`,
    summary: 'Choose a password, prove the authenticator, and sign in',
    request: Type.Object({ code: typed(), password: typed(), verificationCode: typed() }),
    response: StaffSignedIn,
  },
  staffSelf: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/session`,
    summary: 'Who is signed in',
    staff: STAFF_ROLES,
    response: Staff,
  },
  staffLogout: {
    ...OFFICE_WRITE,
    method: 'DELETE',
    path: `${OFFICE_API}/session`,
    summary: 'Sign out of the back office',
    staff: STAFF_ROLES,
    request: NOTHING,
    response: NOTHING,
  },
  staffFamily: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/family`,
    summary: "The brands of the caller's family. Empty for a brand's own staff",
    staff: STAFF_ROLES,
    response: Type.Object({
      families: Type.Array(Type.String(), {
        description: "This brand's, from the nearest up to the caller's.",
      }),
      brands: Type.Array(
        Type.Object({
          id: Type.String(),
          name: Type.String(),
          live: Type.Boolean(),
          isCurrent: Type.Boolean(),
        }),
      ),
    }),
  },
  switchBrand: {
    ...OFFICE_WRITE,
    path: `${OFFICE_API}/hand-over`,
    summary: 'Get a link that signs the caller in on another brand of their family',
    staff: STAFF_ROLES,
    request: Type.Object({ brand: typed() }),
    response: Type.Object({ url: Type.String({ description: 'Works once, within a minute.' }) }),
  },
  takeStaffHandOver: {
    ...entrance,
    method: 'PUT',
    path: `${OFFICE_API}/hand-over`,
    summary: "Sign in with the code of another brand's link",
    request: Type.Object({ code: typed() }),
    response: StaffSignedIn,
  },
  staffList: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/staff`,
    summary: "The brand's staff, and its families'",
    staff: ADMINS,
    response: Type.Array(
      Type.Object({ ...Staff.properties, standing: oneOf(['active', 'invited', 'disabled']) }),
    ),
  },
  inviteStaff: {
    ...OFFICE_WRITE,
    path: `${OFFICE_API}/staff`,
    summary: 'Invite a member of staff: to a family if the name ends in that',
    staff: ADMINS,
    request: Type.Object({ username: typed(), role: oneOf(STAFF_ROLES) }),
    response: Invitation,
  },
  changeStaff: {
    ...OFFICE_WRITE,
    method: 'PUT',
    path: `${OFFICE_API}/staff/{username}`,
    summary: "Change someone's role, or disable them",
    staff: ADMINS,
    request: Type.Object({
      username: typed(),
      role: Type.Optional(oneOf(STAFF_ROLES)),
      disabled: Type.Optional(Type.Boolean()),
    }),
    response: NOTHING,
  },
  resetStaff: {
    ...OFFICE_WRITE,
    path: `${OFFICE_API}/staff/{username}/reset`,
    summary: "Void someone's password and authenticator, and invite them again",
    staff: ADMINS,
    request: Type.Object({ username: typed() }),
    response: Invitation,
  },
  auditLog: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/audit`,
    summary: 'What staff have done, newest first',
    staff: ADMINS,
    request: Type.Object({
      memberId: Type.Optional(Id),
      member: maybeTyped("A member's username or phone number."),
      staff: maybeTyped('The username of whoever did it.'),
      kind: Type.Optional(oneOf(AUDIT_KINDS)),
      ...DAYS,
      before: position('Gives the 50 lines before this one.'),
      after: position('Gives the 50 lines after this one.'),
    }),
    response: Type.Object({
      content: Type.Array(
        Type.Object({
          position: Type.Integer(),
          staff: Type.String(),
          action: Type.String(),
          kind: Type.Optional(
            oneOf(AUDIT_KINDS, {
              description: 'Absent if the feature that wrote the line has been removed.',
            }),
          ),
          summary: Type.String({ description: 'Who did what, as a sentence.' }),
          note: Type.Optional(Type.String({ description: 'The reason, or what was written to a member.' })),
          member: Type.Optional(Type.Object({ id: Type.String(), account: Type.String() })),
          details: Type.Record(Type.String(), Type.Unknown()),
          ip: Type.String(),
          ...WHEN,
        }),
      ),
      hasOlder: Type.Boolean(),
      hasNewer: Type.Boolean(),
    }),
  },
  maintenance: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/maintenance`,
    summary: 'Whether the site is closed for maintenance',
    response: Maintenance,
  },
  switchMaintenance: {
    ...OFFICE_WRITE,
    method: 'PUT',
    path: `${OFFICE_API}/maintenance`,
    summary: 'Switch maintenance on or off',
    staff: ADMINS,
    request: Type.Object({ on: Type.Boolean() }),
    response: Maintenance,
  },
} satisfies Record<string, Endpoint>;
