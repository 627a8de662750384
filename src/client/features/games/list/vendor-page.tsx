import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useHydrated } from '@/client/runtime/use-page-query';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { NoSuchGame } from '../play/no-such-game';
import { useLanes } from '../use-lanes';

/** Leads to the category's own page with that vendor chosen, so that each list has one address. */
export function VendorPage(): ReactNode {
  const [, , vassalage, gameType] = useLocation().pathname.toUpperCase().split('/');
  const vendor = useLanes()
    .find(({ category }) => category === gameType)
    ?.vendors.find(({ code }) => code === vassalage);
  if (!useHydrated()) return <PageSkeleton />;
  return vendor ? <Navigate to={vendor.link} replace /> : <NoSuchGame />;
}
