import type { ReactNode } from 'react';
import { IfOpen } from './hosts';
import type { Gated, GuardName, Slots } from './manifest';
import { useRuntime } from './runtime';

/**
 * Shows its children only if every feature that fills this slot lets them through. It fails closed: they are not
 * rendered while a part loads, when its script is missing, when its gate is shut, or when no feature fills the slot.
 */
export function Guard<Name extends GuardName>({
  name,
  children,
  ...props
}: { name: Name } & Slots[Name]): ReactNode {
  const parts = useRuntime().assembly.features.flatMap(
    ({ slots }) => (slots?.[name] as Gated<object> | undefined) ?? [],
  );
  if (parts.length === 0) throw new Error(`No feature fills the "${name}" slot`);
  return parts.reduceRight<ReactNode>(
    (guarded, part) => <IfOpen part={part} props={{ ...props, children: guarded }} />,
    children,
  );
}
