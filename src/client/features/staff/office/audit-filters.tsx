import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { AddressSearch, useChangeFilters, useSearchText } from '@/client/runtime/office/address-search';
import { DayFields, daysOf } from '@/client/runtime/records/day-fields';
import { useMemberApi } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { Stack } from '@/client/ui/layout';
import { color, faded, radius, text } from '@/client/ui/tokens';
import type { Input } from '@/shared/api/endpoints';
import { COMMAND_LINE } from '@/shared/office/audit-actions';
import { AUDIT_KINDS, type AuditKind } from '@/shared/office/audit-kinds';

const KINDS: Record<AuditKind, string> = {
  payments: 'Deposits and withdrawals',
  adjustments: 'Adjustments and game wallets',
  rewards: 'Rewards',
  accounts: 'Suspensions, resets and erasure',
  protection: 'Exclusions and identity',
  agents: 'Agents and contracts',
  messages: 'Messages and feedback',
  lookUps: 'Look-ups and exports',
  signIns: 'Staff sign-ins',
  publishing: 'Publishing',
  administration: 'Staff and maintenance',
};

const Fields = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
`;

const Choice = styled(Stack)`
  flex: 1 1 200px;
  min-inline-size: 0;
  font-size: ${text.small};
  label {
    font-weight: 600;
  }
  select {
    inline-size: 100%;
    block-size: 48px;
    padding-inline: 10px;
    border: 1px solid ${faded(color.muted, 75)};
    border-radius: ${radius.control};
    background: ${color.surface};
    color: ${color.text};
    font: inherit;
  }
`;

export function useAuditFilter(): Input<'auditLog'> {
  const [params] = usePageQuery();
  return {
    ...daysOf(params),
    member: useSearchText('member'),
    staff: useSearchText('staff'),
    kind: AUDIT_KINDS.find((kind) => kind === params.get('kind')),
  };
}

interface SelectProps {
  name: 'staff' | 'kind';
  label: string;
  /** The first has no value, and filters nothing. */
  options: [value: string, title: string][];
}

function Select({ name, label, options }: SelectProps): ReactNode {
  const id = useId();
  const change = useChangeFilters();
  return (
    <Choice $gap={6}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={useAuditFilter()[name] ?? ''}
        onChange={({ target }) => change({ [name]: target.value })}
      >
        {options.map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
    </Choice>
  );
}

export function AuditFilters(): ReactNode {
  const filter = useAuditFilter();
  const change = useChangeFilters();
  const usernames = useMemberApi('staffList', {}).map(({ username }) => username);
  const people = [...new Set([...usernames, COMMAND_LINE, filter.staff ?? COMMAND_LINE])];
  return (
    <>
      <AddressSearch name="member" label="Member's username or phone" />
      <Fields>
        <Select
          name="staff"
          label="Done by"
          options={[['', 'Anyone'], ...people.map((name): [string, string] => [name, name])]}
        />
        <Select name="kind" label="Kind of action" options={[['', 'Any kind'], ...Object.entries(KINDS)]} />
        <DayFields days={filter} onChange={(days) => change({ ...days })} />
      </Fields>
    </>
  );
}
