import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Input } from '../../../../shared/api/endpoints';
import { isDecimal } from '../../../../shared/money/amount';
import { FailureNote } from '../../../runtime/forms/account-form';
import { useAction } from '../../../runtime/forms/use-action';
import { Amount } from '../../../runtime/money';
import { useRuntime } from '../../../runtime/runtime';
import { TargetLink } from '../../../runtime/target-link';
import { useAccountWording } from '../../../runtime/use-account-wording';
import { useHydrated } from '../../../runtime/use-page-query';
import { BusyButton } from '../../../ui/busy-button';
import { Button } from '../../../ui/button';
import { BigFigure } from '../../../ui/figures';
import { FormPage } from '../../../ui/form-page';
import { Muted, Stack } from '../../../ui/layout';
import { PageSkeleton } from '../../../ui/page-skeleton';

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
