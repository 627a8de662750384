import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import type { ModalProps } from '@/client/runtime/manifest';
import { Amount } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { SupportCode } from '@/client/runtime/support-code';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { BusyButton } from '@/client/ui/busy-button';
import { Dialog } from '@/client/ui/dialog';
import { Figure, FigureTiles } from '@/client/ui/figures';
import { Muted, Stack } from '@/client/ui/layout';
import { GAME_WALLET_GATE } from '@/shared/features/bets/gates';
import { useApplyChange } from './use-apply-change';

/** Each acknowledges the check. All look alike, so that nothing nudges the member to play on. */
const ANSWERS = [
  ['reality.stop', '/'],
  ['bets.title', '/member/bets'],
  ['reality.continue', undefined],
] as const;

export function RealityCheckModal({ onClose }: ModalProps<'realityCheck'>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [apply, navigate] = [useApplyChange(), useNavigate()];
  const { due } = useMemberApi('protection', {}).realityCheck;
  const hasGameWallets = useGates().isOpen(GAME_WALLET_GATE);
  const answer = useAction(async (path: string | undefined) => {
    // The server recalls it within seconds, and a quick answer would get there first. A failure must not trap them here.
    if (hasGameWallets) await api('recallAll', {}).catch(() => undefined);
    await apply(api('acknowledgeRealityCheck', {}));
    if (path) await navigate(path);
  });
  const isDue = Boolean(due);
  // It closes however it was answered, in this tab or in another.
  useEffect(() => void (isDue || onClose()), [isDue, onClose]);
  // A game that fills the screen would hide it.
  useEffect(() => void (document.fullscreenElement && document.exitFullscreen()), []);
  return (
    due && (
      <Dialog title={t('reality.title')}>
        <Stack $gap={12}>
          <FigureTiles>
            <Figure label={t('reality.played')}>{t('length.minutes', { count: due.minutesPlayed })}</Figure>
            <Figure label={t('spending.netResult')}>
              <Amount value={due.netResult} signed />
            </Figure>
          </FigureTiles>
          <Muted>
            {t('barrier.realityCheck.text')} {hasGameWallets && t('gameWallet.returned')}
          </Muted>
          <FailureNote failure={answer.failure} />
          {ANSWERS.map(([label, path]) => (
            <BusyButton key={label} $tone="quiet" busy={answer.busy} onClick={() => answer.run(path)}>
              {t(label)}
            </BusyButton>
          ))}
          <SupportCode />
        </Stack>
      </Dialog>
    )
  );
}
