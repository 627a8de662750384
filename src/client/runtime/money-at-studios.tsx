import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { BusyButton } from '@/client/ui/busy-button';
import { Callout } from '@/client/ui/callout';
import { Muted, Row, Stack } from '@/client/ui/layout';
import { GAME_WALLET_GATE } from '@/shared/features/bets/gates';
import { FailureNote } from './forms/account-form';
import { useMoney } from './money';
import { useAccountWording } from './use-account-wording';
import { useMemberQuery } from './use-api';
import { useGates } from './use-gates';
import { isUnfinished, useRecall } from './use-recall';

/** Stands beside a balance that may be low because of a transfer wallet. A slow studio does not hold up the page. */
export function MoneyAtStudios(): ReactNode {
  const t = useAccountWording();
  const { text } = useMoney();
  const enabled = useGates().isOpen(GAME_WALLET_GATE);
  const { data, error } = useQuery({ ...useMemberQuery('gameWallets', {}), enabled });
  const recall = useRecall();
  if (!data) return error && <Callout tone="danger">{error.message}</Callout>;
  const wallets = data.wallets.filter(isUnfinished);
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
