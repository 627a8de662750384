import { type ReactNode, useLayoutEffect, useState } from 'react';
import { ModalHost } from '@/client/runtime/hosts';
import type { ModalRequest } from '@/client/runtime/manifest';
import { useSiteState } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { Button } from '@/client/ui/button';
import { Padded } from './padded';

/** Opens a modal as the site does, and leaves a button to open it again. */
export function OpenModal({ request }: { request: ModalRequest }): ReactNode {
  const openModal = useSiteState((state) => state.openModal);
  const [first] = useState(request);
  useLayoutEffect(() => openModal(first), [openModal, first]);
  return (
    <Padded>
      <Button as={TargetLink} to={request}>
        Open
      </Button>
      <ModalHost />
    </Padded>
  );
}
