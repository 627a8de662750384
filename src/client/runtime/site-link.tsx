import type { AnchorHTMLAttributes, MouseEvent, ReactNode } from 'react';
import { useHref, useLinkClickHandler } from 'react-router-dom';

interface Props extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: string;
}

/** A client-side link. React Router's `Link` includes code for prefetching and forms, which the site never uses. */
export function SiteLink({ to, onClick, children, ...anchor }: Props): ReactNode {
  const navigate = useLinkClickHandler<HTMLAnchorElement>(to, { target: anchor.target });
  const follow = (event: MouseEvent<HTMLAnchorElement>): void => {
    onClick?.(event);
    if (!event.defaultPrevented) navigate(event);
  };
  return (
    <a {...anchor} href={useHref(to)} onClick={follow}>
      {children}
    </a>
  );
}
