import { useQuery } from '@tanstack/react-query';
import { useSiteState } from '@/client/runtime/runtime';
import { useMemberQuery } from '@/client/runtime/use-api';
import { usePromptsOnce } from '@/client/runtime/use-popup';

/** Draws nothing. It opens the receipt prompt once in each tab for each withdrawal that has been paid. */
export function ReceiptWatcher(): null {
  const mayAsk = useSiteState((state) => !state.member?.forcedChange);
  const { data: withdrawals } = useQuery({ ...useMemberQuery('withdrawals', {}), enabled: mayAsk });
  const paid = withdrawals?.filter(({ secondsLeft }) => secondsLeft !== undefined) ?? [];
  usePromptsOnce(
    'receiptsAsked',
    paid.map(({ id }) => [id, { modal: 'receipt', props: { id } }]),
  );
  return null;
}
