import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useSiteState } from '../../../runtime/runtime';
import { session } from '../../../runtime/storage';
import { useMemberQuery } from '../../../runtime/use-api';

/** Draws nothing. It opens the receipt prompt once in each tab for each withdrawal that has been paid. */
export function ReceiptWatcher(): null {
  const mayAsk = useSiteState((state) => !state.member?.forcedChange);
  const hasModal = useSiteState((state) => state.modal !== undefined);
  const openModal = useSiteState((state) => state.openModal);
  const { data: withdrawals } = useQuery({ ...useMemberQuery('withdrawals', {}), enabled: mayAsk });
  const asked = useRef(session.get('receiptsAsked') ?? '');
  useEffect(() => {
    const next = withdrawals?.find(
      ({ id, secondsLeft }) => secondsLeft !== undefined && !asked.current.includes(id),
    );
    if (!next || hasModal || !mayAsk) return;
    session.set('receiptsAsked', (asked.current += ` ${next.id}`));
    openModal({ modal: 'receipt', props: { id: next.id } });
  }, [withdrawals, hasModal, mayAsk, openModal]);
  return null;
}
