import { BanknoteArrowDown, Coins, Hourglass, TrendingDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { useRuntime } from '@/client/runtime/runtime';
import { TargetLink } from '@/client/runtime/target-link';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Button, TextButton } from '@/client/ui/button';
import { Card } from '@/client/ui/card';
import { Item, ItemList } from '@/client/ui/item-list';
import { Muted, Row, Stack } from '@/client/ui/layout';
import { Meter } from '@/client/ui/meter';
import { color, radius, text } from '@/client/ui/tokens';
import type { Limit } from '@/shared/features/protection/endpoints/member';
import { LIMIT_KINDS, LIMIT_PERIODS } from '@/shared/features/protection/kinds';
import { useApplyChange } from './use-apply-change';
import { useLimitText } from './use-limit-text';

const ICONS = { deposit: BanknoteArrowDown, loss: TrendingDown, stake: Coins, time: Hourglass };

const Tiles = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 250px), 1fr));
  align-items: start;
  gap: 8px;
  &:empty {
    display: none;
  }
  > div {
    padding: 14px 14px 4px;
    border: 1px solid ${color.line};
    border-radius: min(${radius.card}, 14px);
    font-size: ${text.small};
  }
`;

function Pending({ kind, period, pending }: Limit & Required<Pick<Limit, 'pending'>>): ReactNode {
  const t = useAccountWording();
  const { api } = useRuntime();
  const [apply, figure] = [useApplyChange(), useLimitText(kind)];
  const decide = useAction((decision: 'confirm' | 'cancel') =>
    apply(api('decideLimit', { kind, period, decision })),
  );
  return (
    <Stack $gap={2} style={{ paddingBlockStart: 10, borderBlockStart: `1px solid ${color.line}` }}>
      <strong>
        {pending.amount ? t('limit.askedRaise', { 0: figure(pending.amount) }) : t('limit.askedRemove')}
      </strong>
      <Muted>
        {pending.confirmable ? t('limit.confirmNow') : t('limit.confirmFrom', { 0: pending.dateStr })}
      </Muted>
      <Row style={{ columnGap: 20 }}>
        {pending.confirmable && (
          <TextButton onClick={() => decide.run('confirm')}>{t('limit.confirm')}</TextButton>
        )}
        <TextButton onClick={() => decide.run('cancel')}>{t('limit.keep')}</TextButton>
      </Row>
      <FailureNote failure={decide.failure} />
    </Stack>
  );
}

function LimitTile({ limit }: { limit: Limit }): ReactNode {
  const t = useAccountWording();
  const { kind, period, amount, used, left, pending } = limit;
  const figure = useLimitText(kind);
  const label = t(`limit.period.${period}`);
  return (
    <Stack $gap={0} role="group" aria-label={`${t(`limit.kind.${kind}`)}, ${label}`}>
      <Meter
        label={label}
        figures={t('progress.of', { 0: kind === 'time' ? used : figure(used), 1: figure(amount) })}
        share={Number(amount) > 0 ? Number(used) / Number(amount) : 1}
      />
      <Row $justify="space-between">
        <Muted>{t('limit.left', { 0: figure(left) })}</Muted>
        <TextButton as={TargetLink} to={{ modal: 'limit', props: { kind, period } }}>
          {t('form.change')}
        </TextButton>
      </Row>
      {pending && <Pending {...limit} pending={pending} />}
    </Stack>
  );
}

export function LimitsCard({ limits }: { limits: Limit[] }): ReactNode {
  const t = useAccountWording();
  return (
    <Card title={t('limit.title')} lead={t('limit.rule')}>
      {LIMIT_KINDS.map((kind) => {
        const own = limits.filter((limit) => limit.kind === kind);
        const period = LIMIT_PERIODS.find((each) => !own.some((limit) => limit.period === each));
        const add = (
          <Button as={TargetLink} to={{ modal: 'limit', props: { kind, period } }} $tone="quiet">
            {t('limit.set')}
          </Button>
        );
        return (
          <Stack key={kind} $gap={12} role="group" aria-label={t(`limit.kind.${kind}`)}>
            <ItemList>
              <Item icon={ICONS[kind]} title={t(`limit.kind.${kind}`)} action={period && add}>
                {t(`limit.about.${kind}`)}
              </Item>
            </ItemList>
            <Tiles>
              {own.map((limit) => (
                <LimitTile key={limit.period} limit={limit} />
              ))}
            </Tiles>
          </Stack>
        );
      })}
    </Card>
  );
}
