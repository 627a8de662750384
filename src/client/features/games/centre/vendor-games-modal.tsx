import { type ReactNode, startTransition, useState } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { useApi } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { Stack } from '@/client/ui/layout';
import { Pager } from '@/client/ui/pager';
import { FewGames, GameTiles } from '../game-tile';

export function VendorGamesModal({
  vassalage,
  vendorName,
  gameType,
  onClose,
}: ModalProps<'vendorGames'>): ReactNode {
  const [pageNum, setPageNum] = useState(1);
  const { content, totalPages } = useApi('gameList', { gameType, vassalage, pageNum, pageSize: 9 });
  return (
    <Dialog title={vendorName} onClose={onClose}>
      <Stack>
        <FewGames>
          <GameTiles games={content} />
        </FewGames>
        <Pager page={pageNum} pages={totalPages} onTurn={(page) => startTransition(() => setPageNum(page))} />
      </Stack>
    </Dialog>
  );
}
