import { Landmark, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_PAYOUT_ACCOUNTS } from '../../../../shared/money/payout-account';
import { FailureNote } from '../../../runtime/forms/account-form';
import { useAction } from '../../../runtime/forms/use-action';
import { MemberCentre } from '../../../runtime/member-centre';
import { useRuntime } from '../../../runtime/runtime';
import { refreshMember } from '../../../runtime/session';
import { TargetLink } from '../../../runtime/target-link';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useMemberApi } from '../../../runtime/use-api';
import { Button, IconButton } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Item, ItemList } from '../../../ui/item-list';
import { Row } from '../../../ui/layout';
import { NoPayoutAccount } from './no-payout-account';

function Accounts(): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const { content: accounts } = useMemberApi('payoutAccounts', {});
  const remove = useAction((id: string) =>
    runtime.api('removePayoutAccount', { id }).then(() => refreshMember(runtime)),
  );
  return (
    <Card title={t('payout.title')} lead={t('payout.text')}>
      {accounts.length === 0 && <NoPayoutAccount />}
      <ItemList>
        {accounts.map(({ id, bankName, accountName, accountNumber }) => (
          <Item
            key={id}
            icon={Landmark}
            title={<bdi>{bankName}</bdi>}
            action={
              <IconButton
                aria-label={t('payout.remove', { 0: `${bankName} ${accountNumber}` })}
                onClick={() => remove.run(id)}
              >
                <Trash2 size={20} />
              </IconButton>
            }
          >
            <bdi>{accountName}</bdi> · <bdi dir="ltr">{accountNumber}</bdi>
          </Item>
        ))}
      </ItemList>
      <FailureNote failure={remove.failure} />
      {accounts.length > 0 && accounts.length < MAX_PAYOUT_ACCOUNTS && (
        <Row>
          <Button as={TargetLink} to={{ modal: 'addPayoutAccount' }}>
            {t('payout.add')}
          </Button>
        </Row>
      )}
    </Card>
  );
}

export function PayoutAccountsPage(): ReactNode {
  return (
    <MemberCentre>
      <Accounts />
    </MemberCentre>
  );
}
