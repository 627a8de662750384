import { useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import type { LimitKind } from '@/shared/features/protection/kinds';

/** A limit's figure for a place in a sentence: money, or minutes. */
export function useLimitText(kind: LimitKind): (figure: string) => string {
  const t = useAccountWording();
  const { text } = useMoney();
  return kind === 'time' ? (figure) => t('length.minutes', { count: Number(figure) }) : text;
}
