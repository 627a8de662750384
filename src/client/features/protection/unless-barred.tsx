import { Gauge, Hourglass, IdCard, type LucideIcon, ShieldQuestion, UserRoundPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import type { Slots, Target } from '@/client/runtime/manifest';
import { useRuntime } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { type TranslateAccount, useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { BusyButton } from '@/client/ui/busy-button';
import { Button } from '@/client/ui/button';
import { Muted } from '@/client/ui/layout';
import { MessagePanel } from '@/client/ui/message-panel';
import { GAME_WALLET_GATE } from '@/shared/features/bets/gates';
import type { Protection } from '@/shared/features/protection/endpoints/member';
import type { Barrier } from '@/shared/features/protection/kinds';
import { RestrictionPanel } from './restriction-panel';
import { useApplyChange } from './use-apply-change';

type Step = Exclude<Barrier, 'restricted'>;

type StepLink = [label: Parameters<TranslateAccount>[0], to: Target];

const ICONS: Record<Step, LucideIcon> = {
  register: ShieldQuestion,
  details: UserRoundPen,
  identity: IdCard,
  limits: Gauge,
  prompt: Gauge,
  time: Hourglass,
  realityCheck: Hourglass,
};

function linksFor(step: Step, { limits }: Protection, act: Props['act']): StepLink[] {
  const missing = limits.some(({ kind }) => kind === 'loss') ? 'time' : 'loss';
  const links: Partial<Record<Step, StepLink[]>> = {
    details: [
      ['centre.profile', { link: '/member/profile' }],
      ['centre.security', { link: '/member/security' }],
    ],
    identity: [['identity.title', { modal: 'identity' }]],
    limits: [[`limit.set.${missing}`, { modal: 'limit', props: { kind: missing } }]],
    prompt: [['limit.set', { modal: 'limit', props: { kind: act === 'deposit' ? 'deposit' : 'loss' } }]],
    realityCheck: [['reality.title', { modal: 'realityCheck' }]],
  };
  return links[step] ?? [['help.saferPlay', { link: '/member/saferPlay' }]];
}

function NextStep({
  step,
  protection,
  act,
  heading,
}: Omit<Props, 'children'> & { step: Step; protection: Protection }): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const apply = useApplyChange();
  const decline = useAction(() => apply(api('declineLimit', {})));
  const isRecalled = useGates().isOpen(GAME_WALLET_GATE) && step === 'time';
  const isWaiting = step === 'identity' && protection.identity.status === 'pending';
  return (
    <MessagePanel
      compact={!heading}
      heading={heading}
      icon={ICONS[step]}
      title={t(`barrier.${step}.title`)}
      message={t(isWaiting ? 'identity.about.pending' : `barrier.${step}.text`)}
      detail={isRecalled && <Muted>{t('gameWallet.returned')}</Muted>}
      footer={<FailureNote failure={decline.failure} />}
    >
      {linksFor(step, protection, act).map(([label, to]) => (
        <Button key={label} as={TargetLink} to={to}>
          {t(label)}
        </Button>
      ))}
      {step === 'prompt' && (
        <BusyButton $tone="quiet" busy={decline.busy} onClick={() => decline.run()}>
          {t('limit.decline')}
        </BusyButton>
      )}
    </MessagePanel>
  );
}

type Props = Slots['unlessBarred'];

/** For a member. Replaces an action that the server would refuse with the reason and the next step. */
export function UnlessBarred({ children, ...props }: Props): ReactNode {
  const protection = useMemberApi('protection', {});
  const barrier = protection.barriers[props.act];
  const [wasOpen, setWasOpen] = useState(!barrier);
  if (!barrier && !wasOpen) setWasOpen(true);
  // A reality check comes up over a game, which would lose its round if it were closed.
  if (!barrier || (barrier === 'realityCheck' && wasOpen)) return children;
  if (barrier !== 'restricted') return <NextStep step={barrier} protection={protection} {...props} />;
  return (
    protection.restriction && (
      <RestrictionPanel restriction={protection.restriction} heading={props.heading} />
    )
  );
}
