import type { ReactNode } from 'react';
import { RATE_DECIMALS } from '../../../../shared/agents/tiers';
import { useSite } from '../../../runtime/use-api';

/** `value` is the wire's percentage. */
export function Rate({ value }: { value: string }): ReactNode {
  const format = new Intl.NumberFormat(useSite().language, {
    style: 'unit',
    unit: 'percent',
    numberingSystem: 'latn',
    maximumFractionDigits: RATE_DECIMALS,
  });
  return <bdi style={{ whiteSpace: 'nowrap' }}>{format.format(value as Intl.StringNumericLiteral)}</bdi>;
}
