import type { ReactNode } from 'react';
import type { Slots } from '@/client/runtime/manifest';
import { useMemberApi } from '@/client/runtime/use-api';
import { RestrictionPanel } from './restriction-panel';

export function UnlessRestricted({ children }: Slots['unlessRestricted']): ReactNode {
  const { restriction } = useMemberApi('protection', {});
  return restriction ? <RestrictionPanel restriction={restriction} /> : children;
}
