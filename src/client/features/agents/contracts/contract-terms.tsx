import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Amount, useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Muted } from '@/client/ui/layout';
import { color, text, TOUCH_TARGET } from '@/client/ui/tokens';
import type { Contract } from '@/shared/features/agents/endpoints/contracts';
import { Rate } from './rate';

const Tiers = styled.table`
  inline-size: 100%;
  border-collapse: collapse;
  font-size: ${text.small};
  font-variant-numeric: tabular-nums;
  th {
    color: ${color.muted};
    font-size: ${text.tiny};
  }
  th,
  td {
    padding: 7px 4px;
    text-align: start;
    &:last-child {
      font-weight: 700;
      text-align: end;
    }
  }
  td {
    border-block-start: 1px solid ${color.line};
  }
`;

const History = styled.details`
  font-size: ${text.small};
  summary {
    align-content: center;
    min-block-size: ${TOUCH_TARGET};
    color: ${color.brandText};
    font-weight: 700;
    cursor: pointer;
  }
  li {
    padding: 4px 12px;
    border-inline-start: 2px solid ${color.line};
  }
  small {
    display: block;
    color: ${color.muted};
  }
`;

function useDates({ status, startsStr, endsStr }: Contract): string | undefined {
  const t = useAccountWording();
  if (!startsStr) return undefined;
  if (startsStr === endsStr) return t('contract.neverRan');
  if (endsStr) return t('contract.between', { 0: startsStr, 1: endsStr });
  return t(status === 'offered' ? 'contract.wouldStart' : 'contract.starts', { 0: startsStr });
}

export function TierTable({ kind, tiers, label }: Contract & { label: string }): ReactNode {
  const t = useAccountWording();
  return (
    <Tiers aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{t(kind === 'dividend' ? 'tiers.fromLoss' : 'tiers.fromBets')}</th>
          <th scope="col">{t('column.activeMembers')}</th>
          <th scope="col">{t('column.rate')}</th>
        </tr>
      </thead>
      <tbody>
        {tiers.map(({ from, activeMembers, rate }, index) => (
          <tr key={index}>
            <td>
              <Amount value={from} />
            </td>
            <td>{activeMembers}</td>
            <td>
              <Rate value={rate} />
            </td>
          </tr>
        ))}
      </tbody>
    </Tiers>
  );
}

export function ContractTerms({ contract }: { contract: Contract }): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  const { period, activeMinValidBet: least, history } = contract;
  const notes = [
    t(`period.${period}`),
    useDates(contract),
    Number(least) > 0 && t('contract.activeFrom', { 0: money.text(least) }),
  ];
  return (
    <>
      <Muted style={{ fontSize: text.small }}>{notes.filter(Boolean).join(' ')}</Muted>
      <TierTable {...contract} label={t('tiers.title')} />
      <History>
        <summary>{t('contract.history')}</summary>
        <ol>
          {history.map(
            (
              { news, by, name = t(by === 'staff' ? 'contract.byStaff' : 'contract.byRules'), dateStr },
              index,
            ) => (
              <li key={index}>
                {t(`contract.news.${news}`)}
                <small>
                  <bdi>{name}</bdi> · {dateStr}
                </small>
              </li>
            ),
          )}
        </ol>
      </History>
    </>
  );
}
