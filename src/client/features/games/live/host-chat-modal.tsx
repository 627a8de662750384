import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ModalProps } from '@/client/runtime/manifest';
import { useMemberQuery } from '@/client/runtime/use-api';
import { Callout } from '@/client/ui/callout';
import { Dialog } from '@/client/ui/dialog';
import { panel } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { screenHeight } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';

const Room = styled.iframe`
  ${panel}
  display: block;
  inline-size: 100%;
  block-size: min(560px, ${screenHeight(70)});
`;

export function HostChatModal({ gameCode, host, onClose }: ModalProps<'hostChat'>): ReactNode {
  const title = useWording()('live.chatWith', { 0: host });
  // Asking again would load the room again, and an address may be for one use.
  const { data, error } = useQuery({
    ...useMemberQuery('launchChat', { gameCode }),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Dialog title={title} onClose={onClose}>
      {error && <Callout tone="danger">{error.message}</Callout>}
      {data && <Room src={data.url} title={title} sandbox="allow-forms allow-same-origin allow-scripts" />}
      {!data && !error && <PageSkeleton rows={3} />}
    </Dialog>
  );
}
