import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { TargetLink } from '@/client/runtime/target-link';
import { useApiIf } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import { Button } from '@/client/ui/button';
import { useWording } from '@/client/ui/use-wording';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { HOST_CHAT_GATE } from '@/shared/features/games/gates';
import { useStart } from '../use-start';

/** For a live table that has a host. A guest or a trial user is asked for what playing would ask. */
export function HostChatButton({ game }: { game: Game }): ReactNode {
  const t = useWording();
  const { isOpen, canReach } = useGates();
  const start = useStart();
  const hosts = useApiIf(game.gameType === 'LIVE' && isOpen(HOST_CHAT_GATE), 'liveHosts', {});
  const host = hosts?.find((each) => each.game.gameCode === game.gameCode);
  if (!host) return null;
  const chat = { modal: 'hostChat', props: { gameCode: game.gameCode, host: host.name } } as const;
  return (
    <Button as={TargetLink} to={canReach(chat) ? chat : start(game)} $tone="quiet">
      <MessagesSquare size={18} />
      {t('live.chatWith', { 0: host.name })}
    </Button>
  );
}
