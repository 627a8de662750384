import { Fragment, type ReactNode, Suspense } from 'react';
import type { Gated, GuardName, ModalId, ModalProps, SlotName, Slots } from './manifest';
import { useRuntime, useSiteState } from './runtime';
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
