import { type ReactNode, useState } from 'react';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi, useSite } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { CONTRACT_KINDS, type ContractKind, KIND_FLAGS } from '@/shared/features/agents/kinds';
import type { ReportRow } from '@/shared/features/agents/reports';
import { ContractList } from '../contracts/contract-list';
import { ChoiceFilter } from '../reports/filters';
import { ReportCard } from '../reports/report-card';
import { useAddress } from '../reports/use-report';
import { StatementDialog } from './statement-dialog';

/** Of one kind, or with none of all. */
function Statements({ kind, children }: { kind?: ContractKind; children?: ReactNode }): ReactNode {
  const t = useAccountWording();
  const { choice } = useAddress();
  const [opened, setOpened] = useState<ReportRow<'payouts'>>();
  const whose = choice('whose', ['team'] as const);
  return (
    <>
      <ReportCard
        report="payouts"
        call={kind ?? 'income'}
        title={t('statement.list')}
        lead={t('statement.listAbout')}
        input={{ whose, ...(!kind && { kind: choice('kind', CONTRACT_KINDS) }) }}
        leftOut={[...(kind ? ['kind' as const] : []), ...(whose ? [] : ['member' as const])]}
        open={(row) => () => setOpened(row)}
      >
        <ChoiceFilter
          name="whose"
          label={t('statement.whose')}
          options={['team']}
          labelOf={(team) => t(team ? 'statement.team' : 'statement.own')}
        />
        {children}
      </ReportCard>
      {opened && <StatementDialog statement={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function PayoutsPage({ kind }: { kind: ContractKind }): ReactNode {
  const t = useAccountWording();
  const own = useMemberApi('ownContracts', {}).filter((contract) => contract.kind === kind);
  return (
    <>
      <Statements key={kind} kind={kind} />
      <Card title={t('contract.own')}>
        <ContractList contracts={own} party="holder" empty={t('contract.noOwn')} />
      </Card>
    </>
  );
}

export function IncomePage(): ReactNode {
  const t = useAccountWording();
  const { flags } = useSite();
  return (
    <Statements>
      <ChoiceFilter
        name="kind"
        label={t('column.kind')}
        options={CONTRACT_KINDS.filter((kind) => flags[KIND_FLAGS[kind]])}
        labelOf={(kind) => t(kind ? `purpose.${kind}` : 'common.all')}
      />
    </Statements>
  );
}
