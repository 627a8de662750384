import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { Status } from '@/client/ui/item-list';
import { Meter } from '@/client/ui/meter';
import { color, radius, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import type { Offer, Prize, Progress } from '@/shared/features/promotions/endpoints/rewards';
import type { ClaimState } from '@/shared/features/promotions/kinds';

/** Gives a prize in words, and nothing for an empty one. */
export function usePrizeText(): (prize: Prize | undefined) => string | undefined {
  const [t, site] = [useAccountWording(), useWording()];
  const money = useMoney();
  return ({ amount, points } = {}) => {
    const [cash, counted] = [
      amount && money.text(amount),
      points ? site('points.count', { count: points }) : undefined,
    ];
    return cash && counted ? t('claim.and', { 0: cash, 1: counted }) : (cash ?? counted);
  };
}

export function StateLabel({ state, label }: { state: ClaimState; label?: string | false }): ReactNode {
  const t = useAccountWording();
  return (
    <Status $good={/^(claim|claimed|issued|joined)$/.test(state)}>
      {label || t(`claim.state.${state}`)}
    </Status>
  );
}

export function ProgressMeter({ progress: { of, done, needed } }: { progress: Progress }): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  const shown = of === 'bets' ? String : money.text;
  const figures = t('progress.of', { 0: shown(done), 1: shown(needed) });
  return <Meter label={t(`progress.${of}`)} figures={figures} share={Number(done) / Number(needed)} />;
}

const Bullets = styled.ul`
  display: grid;
  gap: 4px;
  padding-inline-start: 18px;
  color: ${color.muted};
  font-size: ${text.small};
  list-style: disc;
`;

/** `besides` has been said just above. */
export function Terms({ terms, besides }: { terms: readonly string[]; besides: string }): ReactNode {
  return <Bullets>{terms.map((term, index) => term !== besides && <li key={index}>{term}</li>)}</Bullets>;
}

const Days = styled.ol`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(58px, 1fr));
  gap: 6px;
  font-size: ${text.tiny};
  text-align: center;
  li {
    padding: 5px 2px;
    border-radius: min(${radius.card}, 10px);
    background: ${color.raised};
    overflow-wrap: anywhere;
  }
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
  }
  [data-done='true'] {
    background: ${color.brand};
    color: ${color.onBrand};
  }
  [aria-current] {
    box-shadow: inset 0 0 0 2px ${color.brandText};
  }
`;

export function Streak({
  streak: { days, done },
  isDue,
}: Required<Pick<Offer, 'streak'>> & { isDue: boolean }): ReactNode {
  const t = useAccountWording();
  const prizeText = usePrizeText();
  return (
    <Days>
      {days.map((prize, index) => (
        <li key={index} data-done={index < done} aria-current={isDue && index === done ? 'step' : undefined}>
          <span>
            {index < done && <Check size={12} role="img" aria-label={t('claim.state.claimed')} />}
            {t('claim.day', { 0: index + 1 })}
          </span>
          <b>{prizeText(prize)}</b>
        </li>
      ))}
    </Days>
  );
}
