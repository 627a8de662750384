import type { ReactNode } from 'react';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { Field } from '@/client/runtime/forms/field';
import { Action, Actions } from '@/client/runtime/office/action';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { Choices } from '@/client/ui/choices';
import { type Column, DataTable } from '@/client/ui/data-table';
import { Status } from '@/client/ui/item-list';
import type { Output } from '@/shared/api/endpoints';
import { familySuffix, familyTitle } from '@/shared/office/family-names';
import { isolated } from '@/shared/office/names';
import { STAFF_ROLES, type StaffRole } from '@/shared/office/roles';

type Person = Output<'staffList'>[number];

const ROLES: Record<StaffRole, { title: string; note: string }> = {
  admin: { title: 'Admin', note: 'Everything, with staff, maintenance and the audit log' },
  finance: { title: 'Finance', note: 'Deposits, withdrawals, disputes and adjustments' },
  support: { title: 'Support', note: "Resets of members' credentials" },
  editor: { title: 'Editor', note: 'Drafts in the Studio. Sees no members or money' },
};

const STANDINGS = { active: 'Active', invited: 'Invited', disabled: 'Disabled' };

function RoleField(): ReactNode {
  const { values, change } = useCurrentForm();
  const options = STAFF_ROLES.map((value) => ({ value, ...ROLES[value] }));
  return (
    <Choices
      name="role"
      label="Role"
      options={options}
      value={values.role}
      onChange={(role) => change('role', role)}
    />
  );
}

function StaffActions({ username, role, standing }: Person): ReactNode {
  const { api } = useRuntime();
  const disabled = standing !== 'disabled';
  const name = isolated(username);
  if (username === useStaffSession().staff.username) return 'You';
  return (
    <Actions>
      <Action
        label="Change role"
        title={`Change ${name}'s role?`}
        about="It applies from their next action."
        initial={{ role }}
        send={(values) => api('changeStaff', { username, role: values.role as StaffRole })}
      >
        <RoleField />
      </Action>
      {standing !== 'disabled' && (
        <Action
          label="Reset"
          title={`Reset ${name}'s password and authenticator?`}
          about="Their password and authenticator stop working, and you get a new invitation for them."
          send={() => api('resetStaff', { username })}
        />
      )}
      <Action
        label={disabled ? 'Disable' : 'Enable'}
        title={`${disabled ? 'Disable' : 'Enable'} ${name}?`}
        about={
          disabled
            ? 'They are signed out at once. What they did stays in the audit log.'
            : 'They can sign in again.'
        }
        send={() => api('changeStaff', { username, disabled })}
      />
    </Actions>
  );
}

const COLUMNS: Column<Person>[] = [
  { title: 'Username', cell: ({ username }) => <strong>{username}</strong> },
  { title: 'Role', cell: ({ role }) => ROLES[role].title },
  {
    title: 'Status',
    cell: ({ standing }) => <Status $good={standing === 'active'}>{STANDINGS[standing]}</Status>,
  },
];

const ACTIONS: Column<Person> = {
  title: 'Actions',
  cell: (person) => <StaffActions {...person} />,
  wide: true,
};

/** The staff of the brand, or of one of its families. */
function StaffCard({ family, mayManage }: { family?: string; mayManage: boolean }): ReactNode {
  const { api } = useRuntime();
  const people = useMemberApi('staffList', {}).filter((person) => person.family === family);
  const owner = family && familyTitle(family);
  const suffix = family ? familySuffix(family) : '';
  const title = owner ? `Staff of the ${owner} family` : "This brand's staff";
  const lead = owner
    ? `They work on every brand of the family.${mayManage ? '' : ' Only its own admins can change them.'}`
    : 'Every role but Editor can see the figures, look up and suspend members, and read support codes.';
  if (!mayManage && people.length === 0) return null;
  return (
    <Card title={title} lead={lead}>
      <DataTable
        label={title}
        rows={people}
        empty="Nobody has been invited yet."
        keyOf={({ id }) => id}
        columns={mayManage ? [...COLUMNS, ACTIONS] : COLUMNS}
      />
      {mayManage && (
        <Actions>
          <Action
            primary
            label={owner ? `Invite to ${owner}` : 'Invite'}
            title={owner ? `Invite someone to every brand of ${owner}` : 'Invite someone'}
            about="You get a link for them, where they choose a password and add an authenticator."
            initial={{ role: 'support' }}
            send={({ username = '', role }) =>
              api('inviteStaff', { username: username.trim() + suffix, role: role as StaffRole })
            }
          >
            <Field name="username" autoComplete="off" />
            <RoleField />
          </Action>
        </Actions>
      )}
    </Card>
  );
}

export function StaffPage(): ReactNode {
  const { families: managed } = useMemberApi('staffFamily', {});
  const withStaff = useMemberApi('staffList', {}).flatMap(({ family }) => family ?? []);
  return (
    <>
      <StaffCard mayManage />
      {[...new Set([...managed, ...withStaff])].map((family) => (
        <StaffCard key={family} family={family} mayManage={managed.includes(family)} />
      ))}
    </>
  );
}
