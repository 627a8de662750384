import { type ReactNode, Suspense, useState } from 'react';
import { AccountForm } from '@/client/runtime/forms/account-form';
import { useForm } from '@/client/runtime/forms/use-form';
import { useMoney } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { refreshMember } from '@/client/runtime/session';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useMemberApi } from '@/client/runtime/use-api';
import { Dialog } from '@/client/ui/dialog';
import { FilterChips } from '@/client/ui/filter-chips';
import { Muted, Stack } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import type { Contract } from '@/shared/features/agents/endpoints/contracts';
import { TierTable } from './contract-terms';
import { TierEditor } from './tier-editor';
import { readTiers, typedTiers } from './typed-tiers';
import { useHeldContracts } from './use-held-contracts';

interface Props {
  member: Contract['holder'];
  onClose: () => void;
}

function OfferForm({ member, own, onClose }: Props & { own: Contract }): ReactNode {
  const { kind, period, tiers } = own;
  const t = useAccountWording();
  const runtime = useRuntime();
  const money = useMoney();
  const last = useMemberApi('contracts', { memberId: member.id }).content.find((each) => each.kind === kind);
  const form = useForm({
    initial: typedTiers(
      last?.tiers ?? tiers.slice(0, 1).map((tier) => ({ ...tier, rate: '' })),
      money.numbers.point,
    ),
    check: (values) => readTiers(values, money, tiers).problems,
    async send(values) {
      await runtime.api('offerContract', {
        memberId: member.id,
        kind,
        tiers: readTiers(values, money).tiers,
      });
      runtime.store.getState().showToast(t('contract.sent'));
      onClose();
      await refreshMember(runtime);
    },
  });
  return (
    <AccountForm form={form} action={t('contract.send')}>
      <Muted>
        {t(`period.${period}`)} {t('contract.offerAbout')}
      </Muted>
      <div>
        <strong>{t('contract.present')}</strong>
        <TierTable {...own} label={t('contract.present')} />
      </div>
      <TierEditor kind={kind} own={tiers} />
    </AccountForm>
  );
}

export function OfferDialog({ member, onClose }: Props): ReactNode {
  const t = useAccountWording();
  const held = useHeldContracts();
  const [kind, setKind] = useState<Contract['kind']>();
  const own = held.find((each) => each.kind === kind) ?? held[0];
  return (
    <Dialog title={t('contract.offerTo', { 0: `\u2068${member.account}\u2069` })} onClose={onClose}>
      {own && (
        <Stack $gap={12}>
          <FilterChips
            label={t('column.kind')}
            options={held.map((each) => each.kind)}
            value={own.kind}
            labelOf={(each) => t(`purpose.${each}`)}
            onChange={setKind}
          />
          <Suspense fallback={<PageSkeleton rows={5} />}>
            <OfferForm key={own.kind} member={member} own={own} onClose={onClose} />
          </Suspense>
        </Stack>
      )}
    </Dialog>
  );
}
