import type { ReactNode } from 'react';
import { Amount } from '@/client/runtime/money';
import { Figure, FigureLines } from '@/client/ui/figures';
import type { ReportFigures } from '@/shared/features/reports/endpoints';
import { MOVEMENT_TITLES, MOVEMENTS } from '@/shared/features/reports/movements';

export function movementsIn({ movements }: ReportFigures): typeof MOVEMENTS {
  return MOVEMENTS.filter((movement) => Number(movements[movement]) !== 0);
}

/** What was owed at the start, each movement that is not zero, and what that comes to. */
export function Reconciliation({ figures }: { figures: ReportFigures }): ReactNode {
  return (
    <FigureLines $boxed>
      <Figure label={<strong>Owed at the start</strong>}>
        <Amount value={figures.owedAtStart} />
      </Figure>
      {movementsIn(figures).map((movement) => (
        <Figure key={movement} label={MOVEMENT_TITLES[movement]}>
          <Amount value={figures.movements[movement]} signed />
        </Figure>
      ))}
      <Figure label={<strong>Owed at the end</strong>}>
        <Amount value={figures.owedAtEnd} />
      </Figure>
    </FigureLines>
  );
}
