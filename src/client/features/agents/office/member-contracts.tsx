import { type ReactNode, useState } from 'react';
import { useCurrentForm } from '@/client/runtime/forms/account-form';
import { refusalValue, throwIfAny } from '@/client/runtime/forms/failure';
import { useMoney } from '@/client/runtime/money';
import { Action, Actions, ReasonField } from '@/client/runtime/office/action';
import { type OfMember, useStaffSession } from '@/client/runtime/office/manifest';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { Checkbox } from '@/client/ui/checkbox';
import { Choices } from '@/client/ui/choices';
import { Pager } from '@/client/ui/pager';
import { nextStatus } from '@/shared/features/agents/contract-machine';
import { isHeld } from '@/shared/features/agents/contract-statuses';
import type { Contract } from '@/shared/features/agents/endpoints/contracts';
import { CONTRACT_KINDS, type ContractKind, KIND_FLAGS } from '@/shared/features/agents/kinds';
import { PERIODS_OF } from '@/shared/features/agents/periods';
import { FINANCE } from '@/shared/office/roles';
import type { Period } from '@/shared/periods';
import { ContractList } from '../contracts/contract-list';
import { TierEditor } from '../contracts/tier-editor';
import { readTiers, typedTiers } from '../contracts/typed-tiers';

function TermsFields({ kind, periods }: { kind: ContractKind; periods: readonly Period[] }): ReactNode {
  const t = useAccountWording();
  const { values, change, failure } = useCurrentForm();
  // Ids and not a tick, so that agreeing covers only those who were named at the time.
  const [warnedOf, setWarnedOf] = useState('');
  const named = refusalValue(failure?.cause, 'downline_rate_higher')?.wouldEnd;
  if (Array.isArray(named) && named.join() !== warnedOf) setWarnedOf(named.join());
  return (
    <>
      {periods.length > 1 && (
        <Choices
          name="period"
          label="Period"
          options={periods.map((value) => ({ value, title: t(`period.${value}`) }))}
          value={values.period ?? ''}
          onChange={(period) => change('period', period)}
        />
      )}
      <TierEditor kind={kind} />
      {warnedOf && (
        <Checkbox
          label="End the downlines' contracts that have a higher rate"
          checked={values.agreedToEnd === warnedOf}
          onChange={({ target }) => change('agreedToEnd', target.checked ? warnedOf : '')}
        />
      )}
    </>
  );
}

function Give({
  memberId,
  account,
  kind,
  held,
}: OfMember & {
  kind: ContractKind;
  held?: Contract;
}): ReactNode {
  const { api } = useRuntime();
  const money = useMoney();
  const name = useAccountWording()(`purpose.${kind}`).toLowerCase();
  const periods = held ? [held.period] : PERIODS_OF[kind];
  const label = `${held ? 'Change' : 'Give'} ${name}`;
  return (
    <Action
      label={label}
      title={held ? `Change ${account}'s ${name} contract?` : `Give ${account} a contract for ${name}?`}
      about="It starts with the next period, or once an ended contract of this kind has run out."
      initial={{
        replaces: held?.id,
        period: periods.at(-1),
        ...typedTiers(held?.tiers ?? [{ from: '0', activeMembers: 1, rate: '' }], '.'),
      }}
      send={(values) => {
        const { tiers, problems } = readTiers(values, money);
        throwIfAny(problems);
        const period = values.period as Period;
        return api('giveContract', {
          memberId,
          kind,
          period,
          tiers,
          replaces: values.replaces ? [values.replaces] : [],
          agreedToEnd: values.agreedToEnd ? values.agreedToEnd.split(',') : [],
        });
      }}
    >
      <TermsFields kind={kind} periods={periods} />
    </Action>
  );
}

export function MemberContracts({ memberId, account }: OfMember): ReactNode {
  const { api } = useRuntime();
  const t = useAccountWording();
  const { flags } = useSite();
  const mayAct = useStaffSession().may(FINANCE);
  const [{ pageNum = 1 }, turnTo] = usePageNumber('contracts');
  const { content, totalPages, isAgent, isTopAgent } = useMemberApi('contractsOfMember', {
    memberId,
    pageNum,
    pageSize: 8,
  });
  if (!isAgent) return null;
  const nameOf = (kind: ContractKind): string => t(`purpose.${kind}`).toLowerCase();
  const ending = ({ id, version, status, kind }: Contract): ReactNode =>
    mayAct &&
    nextStatus(status, { type: 'end', by: 'staff' }) && (
      <Actions>
        <Action
          // A dialog that is open does not outlive what it was opened for.
          key={version}
          label={isHeld(status) ? 'End contract' : 'Withdraw offer'}
          title={
            isHeld(status)
              ? `End ${account}'s ${nameOf(kind)} contract?`
              : `Withdraw the ${nameOf(kind)} offer to ${account}?`
          }
          about={
            isHeld(status)
              ? 'The running period is still paid. Every contract of this kind below it ends too.'
              : 'Any contract that they hold stays as it is.'
          }
          send={({ reason = '' }) => api('endContract', { id, version, reason })}
        >
          <ReasonField />
        </Action>
      </Actions>
    );
  return (
    <Card title="Contracts" lead={isTopAgent ? undefined : 'Their upline offers these.'}>
      {mayAct && isTopAgent && pageNum === 1 && (
        <Actions>
          {CONTRACT_KINDS.filter((kind) => flags[KIND_FLAGS[kind]]).map((kind) => (
            <Give
              key={kind}
              memberId={memberId}
              account={account}
              kind={kind}
              held={content.find((each) => each.kind === kind && isHeld(each.status))}
            />
          ))}
        </Actions>
      )}
      <ContractList contracts={content} party="staff" empty="They have none." actions={ending} />
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
    </Card>
  );
}
