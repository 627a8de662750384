import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberQuery } from '@/client/runtime/use-api';
import { BusyButton } from '@/client/ui/busy-button';
import { Callout } from '@/client/ui/callout';
import { Muted, Row, Stack } from '@/client/ui/layout';
import { mayHoldMoney, useRecall } from './use-recall';

/** Lists the money that is in studios' transfer wallets. It does not suspend, so a slow studio does not delay the page. */
export function MoneyAtStudios(): ReactNode {
  const t = useAccountWording();
  const { text } = useMoney();
  const { data, error } = useQuery(useMemberQuery('gameWallets', {}));
  const recall = useRecall();
  if (!data) return error && <Callout tone="danger">{error.message}</Callout>;
  const wallets = data.wallets.filter(mayHoldMoney);
  if (wallets.length === 0) return null;
  return (
    <>
      <Callout tone="info">
        <Stack $gap={4}>
          {wallets.map(({ vendorName, balance, pending }) => (
            <p key={vendorName} style={{ fontWeight: 600 }}>
              {balance === undefined && t('gameWallet.noAnswer', { 0: vendorName })}
              {Number(balance) > 0 &&
                t('gameWallet.atStudio', { 0: text(balance ?? ''), 1: vendorName })}{' '}
              {Number(pending) > 0 && t('gameWallet.pending', { 0: text(pending) })}
            </p>
          ))}
          <Muted>{t('gameWallet.recallFirst')}</Muted>
          <Row style={{ marginBlockStart: 6 }}>
            <BusyButton type="button" busy={recall.busy} onClick={() => recall.run()}>
              <Undo2 size={18} className="mirrored" />
              {t('gameWallet.recall')}
            </BusyButton>
          </Row>
        </Stack>
      </Callout>
      <FailureNote failure={recall.failure} />
    </>
  );
}
