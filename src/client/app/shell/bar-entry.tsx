import { type ComponentProps, type ReactNode, Suspense } from 'react';
import type { MenuNode } from '@/client/runtime/arrange-menu';
import { lazyPart } from '@/client/runtime/lazy-part';
import { EntryLink } from './entry-link';

const DropDown = lazyPart('DropDown', () => import('./drop-down'));

type Props = { node: MenuNode } & Omit<ComponentProps<typeof DropDown>, 'group'>;

/** A link or a group, in the header, the phone bar or the side bar. `className` styles what is pressed. */
export function BarEntry({ node, place, ...rest }: Props): ReactNode {
  if (!node.items) return <EntryLink entry={node} alwaysIcon={place !== 'below'} {...rest} />;
  return (
    // A member's group is loaded when they sign in, and must not blank the page meanwhile.
    <Suspense>
      <DropDown group={node} place={place} {...rest} />
    </Suspense>
  );
}
