import type { ReactNode } from 'react';
import type { ModalProps } from '@/client/runtime/manifest';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Button } from '@/client/ui/button';
import { Dialog } from '@/client/ui/dialog';
import { Stack } from '@/client/ui/layout';
import { awaitsHolder, isHeld } from '@/shared/features/agents/contract-statuses';
import { ContractMoves } from './contract-moves';
import { ContractTerms, TierTable } from './contract-terms';

/** It follows live events. Other terms are another offer, so none can change under a finger that is about to accept. */
export function ContractModal({ id, onClose }: ModalProps<'contract'>): ReactNode {
  const t = useAccountWording();
  const own = useMemberApi('ownContracts', {});
  const contract = own.find((each) => each.id === id);
  if (!contract || !awaitsHolder(contract.status)) {
    return (
      <Dialog title={t('agent.contracts')} onClose={onClose}>
        <Stack>
          <p>{t('contract.gone')}</p>
          <Button onClick={onClose}>{t('form.continue')}</Button>
        </Stack>
      </Dialog>
    );
  }
  const given = own.find((each) => each !== contract && each.kind === contract.kind && isHeld(each.status));
  const upline = `\u2068${contract.upline?.account}\u2069`;
  return (
    <Dialog
      title={`${t(`purpose.${contract.kind}`)} · ${t(`contract.status.${contract.status}`)}`}
      onClose={onClose}
    >
      <Stack $gap={10}>
        <p>
          {t(contract.status === 'offered' ? 'contract.offeredBy' : 'contract.endAskedBy', { 0: upline })}
        </p>
        <ContractTerms contract={contract} />
        {given && (
          <div>
            <strong>{t('contract.present')}</strong>
            <TierTable {...given} label={t('contract.present')} />
          </div>
        )}
        <ContractMoves contract={contract} party="holder" onDone={onClose} />
      </Stack>
    </Dialog>
  );
}
