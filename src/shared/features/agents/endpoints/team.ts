import { type TObject, type TProperties, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount } from '@/shared/api/money-parts';
import { CsvFile, DAYS, Id, NOTHING, PAGED, PAGING, WHEN } from '@/shared/api/parts';
import { BET_STATUSES } from '@/shared/features/bets/statuses';
import { GAME_TYPES } from '@/shared/game-types';
import { TEAM_ENTRY_KINDS } from '@/shared/money/purposes';
import { DATE_PRESETS } from '@/shared/periods';
import { oneOf } from '@/shared/schema-parts';
import { AGENTS } from '@/shared/tenant/gate';
import { CONTRACTS_GATE, holderGate } from '../gates';
import { CONTRACT_KINDS } from '../kinds';
import { type CellKind, cellsOf, type ReportName, type ReportRow, REPORTS } from '../reports';

export const AGENT_API = '/wps/agent';

/** Passive, because live events make the site ask again. */
export const AGENT_READ = {
  method: 'GET',
  moduleId: 'AGENTPOLICY3',
  gate: AGENTS,
  passive: true,
  topic: 'team',
  request: NOTHING,
} as const;

export const AGENT_WRITE = { method: 'POST', moduleId: 'AGENTPOLICY3' } as const;

export const Named = Type.Object({ id: Type.String(), account: Type.String() });

const DAY = { day: Type.String(), dayStr: Type.String() };

const CELLS: Record<CellKind, TSchema> = {
  member: Type.Object({ ...Named.properties, isAgent: Type.Boolean() }),
  text: Type.String(),
  word: Type.String({ description: 'A wording key.' }),
  count: Type.Integer(),
  amount: amount(),
  change: amount(),
  rate: amount('A percentage.'),
  time: Type.Object(WHEN),
  day: Type.Object(DAY),
};

const DATES = {
  ...DAYS,
  preset: Type.Optional(
    oneOf(DATE_PRESETS, { description: 'If no day is given. Defaults to the last 30 days.' }),
  ),
};

const memberId = Type.Optional({
  ...Id,
  description: 'Someone in your team, to look at in place of yourself.',
});

const search = Type.Optional(Type.String({ maxLength: 255, description: 'The start of a username.' }));

const VIEW = {
  from: Type.String(),
  to: Type.String(),
  path: Type.Array(Named, { description: 'From the caller down to the member looked at.' }),
};

const TABLE_QUERY = {
  memberId,
  ...PAGING,
  sort: Type.Optional(
    Type.String({ maxLength: 40, description: 'A column. With "-" before it, descending.' }),
  ),
  csv: Type.Optional(Type.Boolean({ description: 'Adds `file`, with every row, up to 10,000.' })),
};

const TABLE = {
  ...VIEW,
  ...PAGED,
  totals: Type.Record(Type.String(), amount(), { description: 'Of every page, by column.' }),
  file: Type.Optional(CsvFile),
};

type Report<R extends ReportName, P extends TProperties> = Omit<typeof AGENT_READ, 'request'> & {
  path: string;
  summary: string;
  request: TObject<typeof TABLE_QUERY & P>;
  response: TObject<typeof TABLE & { content: TUnsafe<ReportRow<R>[]> }>;
};

function report<R extends ReportName, P extends TProperties>(
  name: R,
  path: string,
  summary: string,
  filters: P,
): Report<R, P> {
  const row = Type.Object(
    Object.fromEntries(cellsOf(REPORTS[name]).map(([key, kind]) => [key, CELLS[kind]])),
  );
  const request = Type.Object({ ...TABLE_QUERY, ...filters });
  const content = Type.Unsafe<ReportRow<R>[]>(Type.Array(row));
  return {
    ...AGENT_READ,
    path: `${AGENT_API}/${path}`,
    summary,
    request,
    response: Type.Object({ ...TABLE, content }),
  };
}

const PAYOUT_FILTER = {
  ...DATES,
  whose: Type.Optional(oneOf(['own', 'team'], { description: 'Defaults to "own".' })),
};

const FIGURES = {
  joined: Type.Integer(),
  bets: Type.Integer(),
  validBet: amount(),
  netLoss: amount('Valid bets less wins and rewards.'),
  deposits: amount(),
  withdrawals: amount(),
};

export const teamEndpoints = {
  teamOverview: {
    ...AGENT_READ,
    path: `${AGENT_API}/overview`,
    summary: "A team's size, and its figures for each of up to 366 days",
    request: Type.Object({ memberId, ...DATES }),
    response: Type.Object({
      ...VIEW,
      members: Type.Integer(),
      agents: Type.Integer({ description: 'Among those members.' }),
      totals: Type.Object(FIGURES),
      days: Type.Array(Type.Object({ ...DAY, ...FIGURES, players: Type.Integer() }), {
        description: 'Oldest first.',
      }),
    }),
  },
  downline: report('downline', 'downline', 'Direct downlines, or with a search those at any depth', {
    search,
    role: Type.Optional(oneOf(['agent', 'member'])),
  }),
  teamBets: report(
    'teamBets',
    'bets',
    "The team's bets, by when they were placed. Totals are of settled ones",
    {
      ...DATES,
      search,
      gameType: Type.Optional(oneOf(GAME_TYPES)),
      status: Type.Optional(oneOf(BET_STATUSES)),
    },
  ),
  teamProfit: report('teamProfit', 'profit', "Each direct downline's figures, with those of their team", {
    ...DATES,
    search,
  }),
  teamRevenue: report('teamRevenue', 'revenue', "The team's figures and its agent's payouts, by day", DATES),
  teamTransactions: report(
    'teamTransactions',
    'transactions',
    "The team's payments, transfers and commission",
    {
      ...DATES,
      search,
      kind: Type.Optional(oneOf(TEAM_ENTRY_KINDS)),
    },
  ),
  income: {
    ...report('payouts', 'income', 'Statements of every kind', {
      ...PAYOUT_FILTER,
      kind: Type.Optional(oneOf(CONTRACT_KINDS)),
    }),
    gate: CONTRACTS_GATE,
  },
  dividend: {
    ...report('payouts', 'dividends', 'Dividend statements', PAYOUT_FILTER),
    gate: holderGate('dividend'),
  },
  dailyWage: {
    ...report('payouts', 'dailyWages', 'Daily wage statements', PAYOUT_FILTER),
    gate: holderGate('dailyWage'),
  },
  hourlySalary: {
    ...report('payouts', 'hourlySalaries', 'Hourly salary statements', PAYOUT_FILTER),
    gate: holderGate('hourlySalary'),
  },
  realTimeSalary: {
    ...report('payouts', 'realTimeSalaries', 'Real-time salary statements', PAYOUT_FILTER),
    gate: holderGate('realTimeSalary'),
  },
} satisfies Record<string, Endpoint>;
