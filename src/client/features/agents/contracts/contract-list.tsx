import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Status } from '@/client/ui/item-list';
import { Muted, Row } from '@/client/ui/layout';
import { color, radius, text } from '@/client/ui/tokens';
import type { Party } from '@/shared/features/agents/contract-statuses';
import type { Contract } from '@/shared/features/agents/endpoints/contracts';
import { ContractMoves } from './contract-moves';
import { ContractTerms } from './contract-terms';

const List = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
  align-items: start;
  gap: 12px;
  > li {
    display: grid;
    gap: 6px;
    padding: 14px 16px 10px;
    border: 1px solid ${color.line};
    border-radius: min(${radius.card}, 14px);
  }
  h3 {
    font-size: ${text.body};
    overflow-wrap: anywhere;
  }
`;

interface Props {
  contracts: readonly Contract[];
  party: Party;
  empty: string;
  /** Staff's buttons. */
  actions?: (contract: Contract) => ReactNode;
}

export function ContractList({ contracts, party, empty, actions }: Props): ReactNode {
  const t = useAccountWording();
  if (contracts.length === 0) return <Muted>{empty}</Muted>;
  return (
    <List>
      {contracts.map((contract) => (
        <li key={contract.id}>
          <Row $justify="space-between">
            <h3>
              {party === 'upline' && <bdi>{contract.holder.account} · </bdi>}
              {t(`purpose.${contract.kind}`)}
            </h3>
            <Status $good={contract.status === 'active'}>{t(`contract.status.${contract.status}`)}</Status>
          </Row>
          <ContractTerms contract={contract} />
          {actions ? actions(contract) : <ContractMoves contract={contract} party={party} />}
        </li>
      ))}
    </List>
  );
}
