import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { usePayingCall } from '@/client/runtime/forms/use-paying-call';
import { MemberCentre } from '@/client/runtime/member-centre';
import { Amount } from '@/client/runtime/money';
import { usePageNumber } from '@/client/runtime/records/use-page-number';
import { useRuntime } from '@/client/runtime/runtime';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { BusyButton } from '@/client/ui/busy-button';
import { Card } from '@/client/ui/card';
import { Figure, FigureTiles } from '@/client/ui/figures';
import { Item, ItemList } from '@/client/ui/item-list';
import { Muted, Stack } from '@/client/ui/layout';
import { Pager } from '@/client/ui/pager';
import type { Bonus } from '@/shared/features/promotions/endpoints/rewards';
import { GiveUpButton } from './give-up-button';
import { ProgressMeter, StateLabel, usePrizeText } from './offer-parts';

function BonusItem({ bonus }: { bonus: Bonus }): ReactNode {
  const t = useAccountWording();
  const { api, store } = useRuntime();
  const paying = usePayingCall();
  const prizeText = usePrizeText();
  const { id, title, state, prize, progress, note, dateStr } = bonus;
  const claim = useAction(async () => {
    const paid = await paying(['bonus', id], (key) => api('claimBonus', { id }, key));
    store.getState().showToast(t('claim.received', { 0: prizeText(paid) ?? '' }));
  });
  const action = state === 'claim' && (
    <BusyButton busy={claim.busy} onClick={() => claim.run()}>
      {t('claim.claim')}
    </BusyButton>
  );
  return (
    <Item icon={Gift} title={title} status={<StateLabel state={state} />} action={action}>
      <Stack $gap={8}>
        <p>{[prizeText(prize), dateStr].filter(Boolean).join(' · ')}</p>
        {progress && <ProgressMeter progress={progress} />}
        {note && <p>{note}</p>}
        <FailureNote failure={claim.failure} />
        {(state === 'joined' || state === 'process') && <GiveUpButton {...bonus} />}
      </Stack>
    </Item>
  );
}

function Bonuses(): ReactNode {
  const t = useAccountWording();
  const [paging, turnTo] = usePageNumber();
  const { content, locked, paid, pageNum, totalPages } = useMemberApi('bonuses', paging);
  return (
    <Card title={t('bonuses.yours')} lead={t('bonuses.lead')}>
      <FigureTiles>
        <Figure label={t('bonuses.locked')}>
          <Amount value={locked} />
        </Figure>
        <Figure label={t('bonuses.paid')}>
          <Amount value={paid} />
        </Figure>
      </FigureTiles>
      {content.length === 0 && <Muted>{t('bonuses.none')}</Muted>}
      <ItemList>
        {content.map((bonus) => (
          <BonusItem key={bonus.id} bonus={bonus} />
        ))}
      </ItemList>
      <Pager page={pageNum} pages={totalPages} onTurn={turnTo} />
    </Card>
  );
}

export function BonusesPage(): ReactNode {
  return (
    <MemberCentre>
      <Bonuses />
    </MemberCentre>
  );
}
