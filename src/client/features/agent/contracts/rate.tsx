import type { ReactNode } from 'react';
import { formatPercent } from '../../../../shared/money/format-number';
import { useSite } from '../../../runtime/use-api';

/** `value` is the wire's percentage. */
export function Rate({ value }: { value: string }): ReactNode {
  return <bdi style={{ whiteSpace: 'nowrap' }}>{formatPercent(value, useSite().numbers)}</bdi>;
}
