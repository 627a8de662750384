import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { Amount } from '@/client/runtime/money';
import { useRuntime } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useHydrated } from '@/client/runtime/use-page-query';
import { BusyButton } from '@/client/ui/busy-button';
import { Button } from '@/client/ui/button';
import { BigFigure } from '@/client/ui/figures';
import { FormPage } from '@/client/ui/form-page';
import { Muted, Stack } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import type { Input } from '@/shared/api/endpoints';
import { isDecimal } from '@/shared/money/amount';

const BACK = '/member/deposit';

/** Stands where a payment service's page would. */
export function CashierPage(): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const { search: order } = useLocation();
  const navigate = useNavigate();
  const { amount = '', depositId = '' } = Object.fromEntries(new URLSearchParams(order));
  const { run, busy, failure } = useAction(async (outcome: Input<'sandboxCashier'>['outcome']) => {
    await api('sandboxCashier', { order, outcome });
    await navigate(`${BACK}?deposit=${encodeURIComponent(depositId)}`, { replace: true });
  });
  if (!useHydrated()) return <PageSkeleton />;
  return (
    <FormPage title={t('wallet.cashier')}>
      {isDecimal(amount) ? (
        <Stack $gap={10}>
          <BigFigure>
            <Amount value={amount} />
          </BigFigure>
          <Muted style={{ marginBlockEnd: 8 }}>{t('cashier.text')}</Muted>
          <FailureNote failure={failure} />
          {(['pay', 'delay', 'fail'] as const).map((outcome) => (
            <BusyButton
              key={outcome}
              $tone={outcome === 'pay' ? 'brand' : 'quiet'}
              busy={busy}
              onClick={() => run(outcome)}
            >
              {t(`cashier.${outcome}`)}
            </BusyButton>
          ))}
        </Stack>
      ) : (
        <Stack>
          <Muted>{t('cashier.noOrder')}</Muted>
          <Button as={TargetLink} to={{ link: BACK }}>
            {t('wallet.deposit')}
          </Button>
        </Stack>
      )}
    </FormPage>
  );
}
