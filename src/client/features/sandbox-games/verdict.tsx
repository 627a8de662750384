import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMoney } from '@/client/runtime/money';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import type { SandboxRound, SandboxTable } from '@/shared/features/sandbox-games/endpoints';
import { leftToRight } from '@/shared/left-to-right';

/** A prize that is no more than the stake is never called a win. */
function resultOf({ stake, win = '0' }: Pick<SandboxRound, 'stake' | 'win'>): 'won' | 'paid' | 'lost' {
  if (Number(win) > Number(stake)) return 'won';
  return Number(win) > 0 ? 'paid' : 'lost';
}

export function RoundVerdict({ round }: { round: SandboxRound }): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  const key = ({ won: 'sandbox.won', paid: 'sandbox.stakeBack', lost: 'sandbox.lost' } as const)[
    resultOf(round)
  ];
  return round.win !== undefined && t(key, { 0: money.text(round.win) });
}

const DRAW_RESULTS = { won: 'sandbox.drawWon', paid: 'sandbox.drawPaid', lost: 'sandbox.drawLost' } as const;

const Unbroken = styled.span`
  white-space: nowrap;
`;

/** A sentence with a draw's number, which a line would otherwise break at its hyphen. */
export function AboutDraw({ children }: { children: string }): ReactNode {
  const parts = children.split(/(\u2066.*?\u2069)/);
  return <p>{parts.map((part, at) => (at % 2 ? <Unbroken key={at}>{part}</Unbroken> : part))}</p>;
}

export function DrawVerdict({ table: { lastDraw, held, rounds } }: { table: SandboxTable }): ReactNode {
  const t = useAccountWording();
  const money = useMoney();
  return (
    <>
      {lastDraw && (
        <AboutDraw>
          {t(DRAW_RESULTS[resultOf(lastDraw)], {
            0: leftToRight(lastDraw.numero),
            1: money.text(lastDraw.win),
            2: money.text(lastDraw.stake),
          })}
        </AboutDraw>
      )}
      {held?.count === 1 && (
        <AboutDraw>
          {t('sandbox.ticketHeld', { 0: rounds[0]?.pick ?? '', 1: leftToRight(held.numero) })}
        </AboutDraw>
      )}
      {held && held.count > 1 && (
        <AboutDraw>{t('sandbox.ticketsHeld', { count: held.count, 0: leftToRight(held.numero) })}</AboutDraw>
      )}
    </>
  );
}
