import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { usePayingCall } from '@/client/runtime/forms/use-paying-call';
import { useRuntime } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useGates } from '@/client/runtime/use-gates';
import { BusyButton } from '@/client/ui/busy-button';
import { Button } from '@/client/ui/button';
import { Muted, Row, Stack } from '@/client/ui/layout';
import { font, text } from '@/client/ui/tokens';
import type { Offer, Prize } from '@/shared/features/promotions/endpoints/rewards';
import type { OfferKind } from '@/shared/features/promotions/kinds';
import type { AccountKey } from '@/shared/wording/translator';
import { EntryButton } from './entry-button';
import { GiveUpButton } from './give-up-button';
import { JoinButton } from './join-button';
import { ProgressMeter, StateLabel, Streak, usePrizeText } from './offer-parts';
import { PrizeDialog } from './prize-dialog';

const PrizeText = styled.b`
  font: ${font.headingWeight} ${text.lead} / 1.3 ${font.display};
  font-variant-numeric: lining-nums;
`;

const CLAIM_LABELS: Partial<Record<OfferKind, AccountKey>> = {
  checkIn: 'claim.checkIn',
  redEnvelope: 'claim.open',
  raffle: 'claim.draw',
};

/** Where a member who has joined goes on. */
const NEXT_STEPS: Partial<Record<OfferKind, string>> = {
  depositMatch: '/member/deposit',
  referral: '/member/referral',
};

function NextStep({ kind }: Offer): ReactNode {
  const t = useAccountWording();
  const link = NEXT_STEPS[kind];
  const { canReach } = useGates();
  if (!link || !canReach({ link })) return null;
  return (
    <Button as={TargetLink} to={{ link }} $tone="quiet">
      {t(kind === 'referral' ? 'referral.title' : 'wallet.deposit')}
    </Button>
  );
}

interface StandingProps {
  offer: Offer;
  /** False on the page that the offer leads to. */
  leadsOn?: boolean;
  /** Its terms are in view, so joining need not show them. */
  termsShown?: boolean;
}

/** Where the member stands with an offer, and the buttons for that. */
export function OfferStanding({ offer, leadsOn = true, termsShown = false }: StandingProps): ReactNode {
  const t = useAccountWording();
  const runtime = useRuntime();
  const paying = usePayingCall();
  const prizeText = usePrizeText();
  const [drawn, setDrawn] = useState<Prize>();
  const { id, kind, state, prize, progress, streak, note, bonusId } = offer;
  const take = useAction(async () => {
    const paid = await paying(['claim', id], (key) => runtime.api('claimOffer', { id }, key));
    if (kind === 'redEnvelope' || kind === 'raffle') setDrawn(paid);
    else runtime.store.getState().showToast(t('claim.received', { 0: prizeText(paid) ?? '' }));
  });
  const mayEnter = kind === 'activity' && (state === 'join' || state === 'rejected');
  return (
    <Stack $gap={12}>
      <Row $justify="space-between" aria-live="polite">
        <StateLabel state={state} label={kind === 'vip' && state === 'joined' && t('vip.reached')} />
        <PrizeText>{prizeText(prize)}</PrizeText>
      </Row>
      {streak && <Streak streak={streak} isDue={state !== 'claimed'} />}
      {progress && state === 'process' && <ProgressMeter progress={progress} />}
      {note && <Muted style={{ fontSize: text.small }}>{note}</Muted>}
      <FailureNote failure={take.failure} />
      {mayEnter && <EntryButton offer={offer} />}
      {!mayEnter && state === 'join' && <JoinButton offer={offer} termsShown={termsShown} />}
      {state === 'claim' && (
        <BusyButton busy={take.busy} onClick={() => take.run()}>
          {t(CLAIM_LABELS[kind] ?? 'claim.claim')}
        </BusyButton>
      )}
      {state === 'joined' && leadsOn && <NextStep {...offer} />}
      {bonusId && state !== 'claim' && <GiveUpButton {...offer} id={bonusId} />}
      {drawn && <PrizeDialog offer={offer} prize={prizeText(drawn)} onClose={() => setDrawn(undefined)} />}
    </Stack>
  );
}
