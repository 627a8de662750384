import { Search } from 'lucide-react';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { MemberLink } from '../../../runtime/office/office-link';
import { useMemberApi } from '../../../runtime/use-api';
import { Card } from '../../../ui/card';
import { DataTable } from '../../../ui/data-table';
import { Status } from '../../../ui/item-list';
import { TextField } from '../../../ui/text-field';

export function MembersPage(): ReactNode {
  // Not in the address, where someone's phone number would stay in the browser's history.
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed).trim();
  return (
    <Card title={search ? 'Matches' : 'Newest members'}>
      <TextField
        type="search"
        icon={Search}
        label="Username, phone, e-mail or id"
        maxLength={254}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <DataTable
        label="Members"
        rows={useMemberApi('findMembers', search ? { search } : {})}
        empty={
          search
            ? 'Nobody matches. A phone number or e-mail address has to be whole.'
            : 'Nobody has registered yet.'
        }
        columns={[
          { title: 'Account', cell: (member) => <MemberLink member={member} /> },
          { title: 'Joined', cell: ({ dateStr }) => dateStr },
          { title: 'Kind', cell: ({ role }) => role, atEnd: true },
          {
            title: 'Status',
            cell: ({ suspended }) => <Status $good={!suspended}>{suspended ? 'Suspended' : 'Active'}</Status>,
            atEnd: true,
          },
        ]}
      />
    </Card>
  );
}
