import type { ReactNode } from 'react';
import { InvalidFields } from '@/client/runtime/forms/failure';
import { CheckField, Field } from '@/client/runtime/forms/field';
import { Amount, useMoney } from '@/client/runtime/money';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { type OfMember, useStaffSession } from '@/client/runtime/office/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { DataTable } from '@/client/ui/data-table';
import { Figure, FigureLines } from '@/client/ui/figures';
import { Status } from '@/client/ui/item-list';
import type { Output } from '@/shared/api/endpoints';
import type { Limit } from '@/shared/features/protection/endpoints/member';
import type { RestrictionKind } from '@/shared/features/protection/kinds';
import { readTypedCount } from '@/shared/money/typed-amount';
import { ADMINS, SUPPORT } from '@/shared/office/roles';
import { useLimitText } from '../use-limit-text';

const KINDS: Record<RestrictionKind, string> = {
  timeOut: 'Time-out',
  selfExclusion: 'Self-exclusion',
  imposed: 'Excluded by staff',
  closure: 'Closed',
  register: 'On the national register',
};

const STATES = { inForce: 'In force', over: 'Over', lifted: 'Lifted' };

const EXCLUSIONS = [
  ['imposed', 'Exclude', 'An admin can lift it.'],
  ['selfExclusion', 'Record a self-exclusion', 'Only when the member has asked. Nobody can lift it.'],
] as const;

function LimitFigure({ kind, period, amount, used, pending }: Limit): ReactNode {
  const t = useAccountWording();
  const figure = useLimitText(kind);
  return (
    <Figure label={`${t(`limit.kind.${kind}`)}, ${t(`limit.period.${period}`)}`}>
      {figure(used)} of {figure(amount)}
      {pending && ` (asked for ${pending.amount ? figure(pending.amount) : 'no limit'})`}
    </Figure>
  );
}

function Exclusions({
  memberId,
  account,
  rows,
}: OfMember & {
  rows: Output<'memberProtection'>['exclusions'];
}): ReactNode {
  const { api } = useRuntime();
  const mayLift = useStaffSession().may(ADMINS);
  const lift = (id: string, kind: RestrictionKind): ReactNode => (
    <Actions>
      <Action
        label="Lift"
        title={kind === 'closure' ? `Reopen ${account}'s account?` : `Lift ${account}'s exclusion?`}
        about="They can play again, unless something else restricts them."
        send={({ reason = '' }) => api('liftExclusion', { memberId, id, reason })}
      >
        <ReasonField />
      </Action>
    </Actions>
  );
  return (
    <DataTable
      label="Exclusions"
      rows={rows}
      keyOf={({ id }) => id}
      columns={[
        { title: 'Kind', cell: ({ kind }) => <strong>{KINDS[kind]}</strong> },
        { title: 'When', cell: ({ dateStr, endDateStr = 'no end' }) => `${dateStr} to ${endDateStr}` },
        { title: 'Reason', cell: ({ reason }) => reason },
        {
          title: 'State',
          cell: ({ id, kind, state, liftable }) => (liftable && mayLift ? lift(id, kind) : STATES[state]),
        },
      ]}
    />
  );
}

function Exclude({ memberId, account }: OfMember): ReactNode {
  const { api } = useRuntime();
  const { numbers } = useMoney();
  return (
    <Actions>
      {EXCLUSIONS.map(([kind, label, note]) => (
        <Action
          key={kind}
          label={label}
          title={kind === 'imposed' ? `Exclude ${account}?` : `Record a self-exclusion for ${account}?`}
          about={`It starts at once, on every brand of the licensee. They can still withdraw. ${note}`}
          initial={{ months: '6' }}
          send={({ months, indefinite, reason = '' }) => {
            const count = readTypedCount(months, numbers);
            if (!indefinite && count === undefined)
              throw new InvalidFields({ months: { key: 'tiers.countProblem' } });
            const length = indefinite ? { indefinite: true } : { months: count };
            return api('imposeExclusion', { memberId, kind, reason, ...length });
          }}
        >
          <Field name="months" label="Months" inputMode="numeric" hint="From 6 to 60." />
          <CheckField name="indefinite" label="With no end" />
          <ReasonField />
        </Action>
      ))}
    </Actions>
  );
}

export function ProtectionPanel({ memberId, account }: OfMember): ReactNode {
  const t = useAccountWording();
  const { may } = useStaffSession();
  const { restriction, identity, marketing, realityCheck, withdrawOnly, limits, exclusions } = useMemberApi(
    'memberProtection',
    { memberId },
  );
  const isOwn = exclusions.some(({ kind, state }) => kind === restriction?.kind && state === 'inForce');
  return (
    <Card title="Safer play">
      <FigureLines>
        <Figure label="Play">
          <Status $good={!restriction}>{restriction ? KINDS[restriction.kind] : 'Not restricted'}</Status>
          {restriction?.endDateStr && ` until ${restriction.endDateStr}`}
          {restriction && restriction.kind !== 'register' && !isOwn && ', through another account'}
        </Figure>
        <Figure label="Identity">{t(`identity.status.${identity.status}`)}</Figure>
        <Figure label="Marketing">{marketing ? 'Allowed' : 'Not allowed'}</Figure>
        <Figure label="Reality check">
          {realityCheck.minutes ? `Every ${realityCheck.minutes} minutes` : 'Off'}
        </Figure>
        {withdrawOnly && (
          <Figure label="Can only be withdrawn">
            <Amount value={withdrawOnly} />
          </Figure>
        )}
        {limits.length === 0 && <Figure label="Limits">None</Figure>}
        {limits.map((limit) => (
          <LimitFigure key={limit.kind + limit.period} {...limit} />
        ))}
      </FigureLines>
      {exclusions.length > 0 && <Exclusions memberId={memberId} account={account} rows={exclusions} />}
      {may(SUPPORT) && <Exclude memberId={memberId} account={account} />}
    </Card>
  );
}
