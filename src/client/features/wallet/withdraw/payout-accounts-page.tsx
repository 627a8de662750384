import { Landmark, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '@/client/runtime/forms/confirm-dialog';
import { MemberCentre } from '@/client/runtime/member-centre';
import { useRuntime } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Button, IconButton } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { Item, ItemList } from '@/client/ui/item-list';
import { Row } from '@/client/ui/layout';
import { MAX_PAYOUT_ACCOUNTS } from '@/shared/features/wallet/payout-account';
import { NoPayoutAccount } from './no-payout-account';

function Accounts(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const { content: accounts } = useMemberApi('payoutAccounts', {});
  const [removing, setRemoving] = useState<{ id: string; name: string }>();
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
                aria-haspopup="dialog"
                onClick={() =>
                  setRemoving({ id, name: `\u2068${bankName} \u2066${accountNumber}\u2069\u2069` })
                }
              >
                <Trash2 size={20} />
              </IconButton>
            }
          >
            <bdi>{accountName}</bdi> · <bdi dir="ltr">{accountNumber}</bdi>
          </Item>
        ))}
      </ItemList>
      {removing && (
        <ConfirmDialog
          action={t('payout.removeTitle')}
          question={t('payout.removeText', { 0: removing.name })}
          act={() => api('removePayoutAccount', { id: removing.id })}
          onClose={() => setRemoving(undefined)}
        />
      )}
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
