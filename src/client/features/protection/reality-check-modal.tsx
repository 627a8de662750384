import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { GAME_WALLET_GATE } from '../../../shared/games/gates';
import { FailureNote } from '../../runtime/forms/account-form';
import { useAction } from '../../runtime/forms/use-action';
import type { ModalProps } from '../../runtime/manifest';
import { Amount } from '../../runtime/money';
import { useApplyChange } from '../../runtime/protection/use-protection';
import { useRuntime } from '../../runtime/runtime';
import { SupportCode } from '../../runtime/support-code';
import { useAccountWording } from '../../runtime/use-account-wording';
import { useMemberApi } from '../../runtime/use-api';
import { useGates } from '../../runtime/use-gates';
import { BusyButton } from '../../ui/busy-button';
import { Dialog } from '../../ui/dialog';
import { Figure, FigureTiles } from '../../ui/figures';
import { Muted, Stack } from '../../ui/layout';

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
