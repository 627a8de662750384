import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ModalProps } from '../../../runtime/manifest';
import { useMemberQuery } from '../../../runtime/use-api';
import { Callout } from '../../../ui/callout';
import { Dialog } from '../../../ui/dialog';
import { panel } from '../../../ui/layout';
import { PageSkeleton } from '../../../ui/page-skeleton';
import { useWording } from '../../../ui/use-wording';
import { screenHeight } from '../../../ui/tokens';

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
