import type { LimitKind } from '../../../shared/protection/kinds';
import { useMoney } from '../../runtime/money';
import { useAccountWording } from '../../runtime/use-account-wording';

/** A limit's figure for a place in a sentence: money, or minutes. */
export function useLimitText(kind: LimitKind): (figure: string) => string {
  const t = useAccountWording();
  const { text } = useMoney();
  return kind === 'time' ? (figure) => t('length.minutes', { count: Number(figure) }) : text;
}
