import { Eye, EyeOff, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Slot } from '@/client/runtime/hosts';
import { MemberCentre } from '@/client/runtime/member-centre';
import { Amount, useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Button, IconButton, TextButton } from '@/client/ui/button';
import { Callout } from '@/client/ui/callout';
import { Card, CardPair } from '@/client/ui/card';
import { BigFigure, Figure, FigureLines, FigureTiles } from '@/client/ui/figures';
import { Muted, Row } from '@/client/ui/layout';
import { HistoryView } from './history-view';
import { HIDDEN_AMOUNT, useHiddenBalance } from './use-hidden-balance';

const DEPOSIT = { link: '/member/deposit' };

function Funds(): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const funds = useMemberApi('funds', {});
  const { text } = useMoney();
  const [hidden, toggle] = useHiddenBalance();
  const shown = (value: string): ReactNode => (hidden ? HIDDEN_AMOUNT : <Amount value={value} />);
  const figures = (
    ...names: Exclude<keyof typeof funds, 'currency' | 'stale' | `${string}req${string}`>[]
  ): ReactNode =>
    names.map((name) => (
      <Figure key={name} label={t(`funds.${name}`)}>
        {shown(funds[name])}
      </Figure>
    ));
  const hasKept = Number(funds.withdrawOnly) > 0;
  return (
    <CardPair>
      <Card title={t(hasKept ? 'funds.playable' : 'funds.available')}>
        <Row>
          <BigFigure style={{ marginInlineEnd: 'auto' }}>{shown(funds.playable)}</BigFigure>
          <IconButton aria-label={t(hidden ? 'wallet.show' : 'wallet.hide')} onClick={toggle}>
            {hidden ? <EyeOff size={20} /> : <Eye size={20} />}
          </IconButton>
          <IconButton aria-label={t('wallet.refresh')} onClick={() => void refreshMember(runtime)}>
            <RefreshCw size={20} />
          </IconButton>
        </Row>
        {hasKept && !hidden && <Muted>{t('safer.withdrawOnly', { 0: text(funds.withdrawOnly) })}</Muted>}
        <Row>
          {useGates().canReach(DEPOSIT) && (
            <Button as={TargetLink} to={DEPOSIT}>
              {t('wallet.deposit')}
            </Button>
          )}
          <Button as={TargetLink} to={{ link: '/member/withdraw' }} $tone="quiet">
            {t('wallet.withdraw')}
          </Button>
        </Row>
        {!hidden && <Slot name="besideBalance" />}
        <section>
          <h3 style={{ marginBlockEnd: 8, fontSize: 'inherit' }}>{t('funds.recent')}</h3>
          <FigureTiles>{figures('deposited', 'withdrawn')}</FigureTiles>
        </section>
      </Card>
      <Card title={t('funds.title')}>
        <FigureLines>
          {figures('total')}
          {hasKept && figures('withdrawOnly')}
          {figures('held', 'inGames', 'pendingDeposits', 'unconfirmedWithdrawals')}
        </FigureLines>
        {funds.stale && <Callout tone="danger">{t('funds.stale')}</Callout>}
      </Card>
    </CardPair>
  );
}

function Latest(): ReactNode {
  const t = useAccountWording();
  const history = useMemberApi('transactions', { pageSize: 5 });
  // Each row has the balance in it.
  if (useHiddenBalance()[0]) return null;
  return (
    <Card title={t('funds.latest')}>
      <HistoryView history={history} empty={t('history.none')} />
      {history.olderCursor && (
        <TextButton as={TargetLink} to={{ link: '/member/transactions' }}>
          {t('common.seeAll')}
        </TextButton>
      )}
    </Card>
  );
}

export function WalletPage(): ReactNode {
  return (
    <MemberCentre>
      <Funds />
      <Latest />
    </MemberCentre>
  );
}
