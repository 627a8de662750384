import { Handshake } from 'lucide-react';
import { type ReactNode, startTransition, useState } from 'react';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { Row } from '@/client/ui/layout';
import { Pager } from '@/client/ui/pager';
import { pathOf } from '../pages';
import { ContractList } from './contract-list';
import { useHeldContracts } from './use-held-contracts';

function Paged({ whose, children }: { whose: 'team' | 'past'; children?: ReactNode }): ReactNode {
  const t = useAccountWording();
  const [pageNum, setPageNum] = useState(1);
  const { content, total, totalPages } = useMemberApi('contracts', { whose, pageNum, pageSize: 12 });
  if (whose === 'past' && total === 0) return null;
  return (
    <Card title={t(`contract.${whose}`)}>
      {children}
      <ContractList
        contracts={content}
        party={whose === 'team' ? 'upline' : 'holder'}
        empty={t('contract.noneGiven')}
      />
      <Pager page={pageNum} pages={totalPages} onTurn={(page) => startTransition(() => setPageNum(page))} />
    </Card>
  );
}

export function ContractsPage(): ReactNode {
  const t = useAccountWording();
  const mayOffer = useHeldContracts().length > 0;
  return (
    <>
      <Card title={t('contract.own')}>
        <ContractList
          contracts={useMemberApi('ownContracts', {})}
          party="holder"
          empty={t('contract.noOwn')}
        />
      </Card>
      <Paged whose="team">
        {mayOffer && (
          <Row>
            <Button as={TargetLink} to={{ link: `${pathOf('downline')}?role=agent` }}>
              <Handshake size={18} />
              {t('contract.offer')}
            </Button>
          </Row>
        )}
      </Paged>
      <Paged whose="past" />
    </>
  );
}
