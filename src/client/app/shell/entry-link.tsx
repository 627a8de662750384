import type { HTMLAttributes, ReactNode } from 'react';
import type { MenuLink } from '@/client/runtime/arrange-menu';
import { TargetLink } from '@/client/runtime/target-link';
import { part } from '@/client/ui/part';
import { EntryIcon } from './entry-icon';

interface Props extends HTMLAttributes<HTMLElement> {
  entry: MenuLink;
  iconSize: number;
  alwaysIcon?: boolean;
}

/** An entry of a menu, with its icon. Each menu styles it from outside. */
export function EntryLink({ entry, iconSize, alwaysIcon, ...rest }: Props): ReactNode {
  return (
    <TargetLink {...part('nav-item')} to={entry.target} current={entry.current} {...rest}>
      <EntryIcon entry={entry} size={iconSize} always={alwaysIcon} />
      <span>{entry.text}</span>
    </TargetLink>
  );
}
