import { Search, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { MemberCentre } from '@/client/runtime/member-centre';
import { Amount, useMoney } from '@/client/runtime/money';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useApiIf, useMemberApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { BusyButton } from '@/client/ui/busy-button';
import { Card } from '@/client/ui/card';
import { BigFigure } from '@/client/ui/figures';
import { Row } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { TextField } from '@/client/ui/text-field';
import { color, radius, text } from '@/client/ui/tokens';
import { vendorMarkUrl } from '@/shared/art-urls';
import type { GameWallets } from '@/shared/features/bets/endpoints/bets';
import { LOBBY_GATE } from '@/shared/features/games/categories';
import { foldForSearch } from '@/shared/name-search';
import { mayHoldMoney, useRecall } from './use-recall';

const Wallets = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
  gap: 8px;
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    inline-size: 100%;
    block-size: 100%;
    padding: 10px 14px;
    border-radius: min(${radius.card}, 14px);
    background: ${color.raised};
    font-size: ${text.small};
    &:hover {
      background: ${color.brandSoft};
    }
  }
  span {
    display: grid;
    flex: 1;
  }
`;

type Wallet = GameWallets['wallets'][number];

function WalletList({ wallets }: { wallets: readonly Wallet[] }): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  return (
    <Wallets>
      {wallets.map((wallet) => (
        <li key={wallet.vendorName}>
          <TargetLink to={{ modal: 'gameWallet', props: wallet }}>
            <Picture src={vendorMarkUrl(wallet.vassalage)} width={28} height={28} />
            <span>
              {wallet.vendorName}{' '}
              {Number(wallet.pending) > 0 && (
                <small>{t('gameWallet.waiting', { 0: money.text(wallet.pending) })}</small>
              )}
            </span>{' '}
            {mayHoldMoney(wallet) && (
              <b>
                {wallet.balance === undefined ? t('gameWallet.unknown') : <Amount value={wallet.balance} />}
              </b>
            )}
          </TargetLink>
        </li>
      ))}
    </Wallets>
  );
}

function TransferFunds(): ReactNode {
  const t = useAccountWording();
  const [search, setSearch] = useState('');
  const { available, wallets } = useMemberApi('gameWallets', {});
  const { mappingVendor = {} } = useApiIf(useGates().isOpen(LOBBY_GATE), 'vendors', {}) ?? {};
  const recall = useRecall();
  const funded = wallets.filter(mayHoldMoney);
  const others = Object.entries(mappingVendor)
    .filter(
      ([code, name]) =>
        !funded.some(({ vassalage, vendorName }) => vassalage === code || vendorName === name) &&
        foldForSearch(name).includes(foldForSearch(search)),
    )
    .map(([vassalage, vendorName]) => ({ vassalage, vendorName, balance: '0', pending: '0' }))
    .sort((a, b) => a.vendorName.localeCompare(b.vendorName));
  return (
    <>
      <Card title={t('gameWallet.main')} lead={t('gameWallet.lead')}>
        <Row $justify="space-between" style={{ gap: 12 }}>
          <BigFigure>
            <Amount value={available} />
          </BigFigure>
          <BusyButton busy={recall.busy} onClick={() => recall.run()}>
            <Undo2 size={18} className="mirrored" />
            {t('gameWallet.recall')}
          </BusyButton>
        </Row>
        <FailureNote failure={recall.failure} />
        <WalletList wallets={funded} />
      </Card>
      <Card title={t('gameWallet.others')}>
        <TextField
          type="search"
          icon={Search}
          label={t('gameWallet.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <WalletList wallets={others} />
      </Card>
    </>
  );
}

export function GameWalletsPage(): ReactNode {
  return (
    <MemberCentre>
      <TransferFunds />
    </MemberCentre>
  );
}
