import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount } from '@/shared/api/money-parts';
import { OFFICE_API, OFFICE_READ } from '@/shared/api/office-parts';
import { CsvFile, DAYS } from '@/shared/api/parts';
import { DAY } from '@/shared/features/bets/endpoints/bets';
import { NumberStyle } from '@/shared/money/number-style';
import { FINANCE } from '@/shared/office/roles';
import { DATE_PRESETS } from '@/shared/periods';
import { recordOf } from '@/shared/records';
import { oneOf } from '@/shared/schema-parts';
import { MOVEMENTS } from './movements';

const ReportFigures = Type.Object({
  bets: Type.Integer({ description: 'Those that settled, less settled ones that were rolled back.' }),
  stakes: amount(),
  wins: amount(),
  revenue: amount('Stakes less wins.'),
  deposits: amount('Before fees.'),
  withdrawals: amount('Those that were paid, before fees and refunds.'),
  owedAtStart: amount(),
  movements: Type.Object(
    recordOf(MOVEMENTS, () => amount()),
    { description: 'Signed. `owedAtStart` plus all of them is `owedAtEnd`.' },
  ),
  owedAtEnd: amount(),
});

export type ReportFigures = Static<typeof ReportFigures>;

const MainFigures = Type.Omit(ReportFigures, ['owedAtStart', 'movements']);

const report = { ...OFFICE_READ, staff: FINANCE, takesLong: true, request: Type.Object(DAYS) } as const;

export const reportEndpoints = {
  report: {
    ...report,
    path: `${OFFICE_API}/report`,
    summary: 'Revenue, payments and what is owed, for up to 366 days. Defaults to the last 30',
    response: Type.Object({
      from: Type.String(),
      to: Type.String(),
      days: Type.Array(Type.Object({ ...DAY, ...ReportFigures.properties }), {
        description: 'Newest first.',
      }),
      totals: ReportFigures,
      owed: Type.Object(
        { wallets: amount(), gameWallets: amount(), openBets: amount(), total: amount() },
        { description: 'To members, at the end of the last day.' },
      ),
    }),
  },
  familyReport: {
    ...report,
    path: `${OFFICE_API}/family/report`,
    summary: "The figures of each brand of the caller's family, by currency. Only for a family's staff",
    request: Type.Object({
      ...DAYS,
      preset: Type.Optional(
        oneOf(DATE_PRESETS, { description: "If no day is given. Days are each brand's own." }),
      ),
    }),
    response: Type.Object({
      groups: Type.Array(
        Type.Object({
          currency: Type.String(),
          currencyDecimals: Type.Integer(),
          numbers: NumberStyle,
          live: Type.Boolean(),
          brands: Type.Array(
            Type.Object({ id: Type.String(), name: Type.String(), ...MainFigures.properties }),
          ),
          totals: MainFigures,
        }),
        { description: 'One for each currency, with live brands first and apart from play money.' },
      ),
    }),
  },
  exportReport: {
    ...report,
    path: `${OFFICE_API}/report/export`,
    summary: 'Download the report as CSV',
    response: CsvFile,
  },
} satisfies Record<string, Endpoint>;
