import { Fragment, type ReactNode, Suspense } from 'react';
import type { Block, LandingName } from '@/shared/tenant/schemas/layout';
import type { BlockProps, Gated, GuardName, ModalId, ModalProps, SlotName, Slots } from './manifest';
import { useRuntime, useSiteState } from './runtime';
import { useSite } from './use-api';
import { useGates } from './use-gates';

export function IfOpen<P extends object>({
  part: { gate, Component },
  props,
}: {
  part: Gated<P>;
  props: P;
}): ReactNode {
  return useGates().isOpen(gate) && <Component {...props} />;
}

/** Shows the one open modal. */
export function ModalHost(): ReactNode {
  const { modals } = useRuntime().assembly;
  const request = useSiteState((state) => state.modal);
  const onClose = useSiteState((state) => state.closeModal);
  const part = request && (modals[request.modal] as Gated<ModalProps<ModalId>> | undefined);
  return (
    <Suspense>
      {part && <IfOpen key={request.modal} part={part} props={{ ...request.props, onClose }} />}
    </Suspense>
  );
}

/** Renders a page from the blocks that `layout.json` lists for it. */
export function BlockHost({ landing }: { landing: LandingName }): ReactNode {
  const { blocks } = useRuntime().assembly;
  return useSite().layout[landing].map((block, index) => {
    const part = blocks[block.type] as Gated<BlockProps<Block['type']>> | undefined;
    if (!part) throw new Error(`No feature draws the "${block.type}" block`);
    return <IfOpen key={index} part={part} props={{ block, landing }} />;
  });
}

/** Renders what each feature puts in a slot. */
export function Slot<Name extends Exclude<SlotName, GuardName>>({
  name,
  ...props
}: { name: Name } & Slots[Name]): ReactNode {
  const { features } = useRuntime().assembly;
  return features.map(({ slots }, index) => {
    const part = slots?.[name];
    // A member's part is loaded when they sign in, and must not blank the page meanwhile.
    const Boundary = part?.gate?.audience ? Suspense : Fragment;
    return (
      part && (
        <Boundary key={index}>
          <IfOpen part={part} props={props} />
        </Boundary>
      )
    );
  });
}
