import type { HTMLAttributes, MouseEvent, ReactNode } from 'react';
import type { Target } from './manifest';
import { useSiteState } from './runtime';
import { SiteLink } from './site-link';
import { useSite } from './use-api';
import { destinationOf, isSiteLink } from './use-gates';

const SERVICE_WINDOW = 'width=440,height=750,noopener';

interface Props extends HTMLAttributes<HTMLElement> {
  to: Target;
  current?: boolean;
}

/** The right element for a target: a link within the site, a link out of it, or a button that opens a modal. */
export function TargetLink({ to, current, children, onClick, ...rest }: Props): ReactNode {
  const site = useSite();
  const openModal = useSiteState((state) => state.openModal);
  const closeModal = useSiteState((state) => state.closeModal);
  const follow =
    (action?: (event: MouseEvent) => void) =>
    (event: MouseEvent<HTMLElement>): void => {
      onClick?.(event);
      action?.(event);
    };

  if ('modal' in to) {
    return (
      <button type="button" aria-haspopup="dialog" onClick={follow(() => openModal(to))} {...rest}>
        {children}
      </button>
    );
  }
  const link = destinationOf(to.link, site);
  if (isSiteLink(link)) {
    const leave = (): void => {
      closeModal();
      if (current) scrollTo(0, 0);
    };
    return (
      <SiteLink
        to={link}
        target={to.inWindow ? '_blank' : undefined}
        aria-current={current ? 'page' : undefined}
        onClick={follow(leave)}
        {...rest}
      >
        {children}
      </SiteLink>
    );
  }
  const isWebPage = /^https?:/.test(link);
  const openWindow = (event: MouseEvent): void => {
    event.preventDefault();
    open(link, '_blank', SERVICE_WINDOW);
  };
  return (
    <a
      href={link}
      onClick={follow(isWebPage && to.inWindow ? openWindow : undefined)}
      {...(isWebPage && { target: '_blank', rel: 'noopener' })}
      {...rest}
    >
      {children}
    </a>
  );
}
