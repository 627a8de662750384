import type { ReactNode } from 'react';
import { useSite } from '@/client/runtime/use-api';
import { formatPercent } from '@/shared/money/format-number';

/** `value` is the wire's percentage. */
export function Rate({ value }: { value: string }): ReactNode {
  return <bdi style={{ whiteSpace: 'nowrap' }}>{formatPercent(value, useSite().numbers)}</bdi>;
}
