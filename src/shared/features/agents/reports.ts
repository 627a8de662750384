/** How a cell is sent and shown. A `change` has a sign, and a `word` is a wording key. */
export type CellKind = 'member' | 'text' | 'word' | 'count' | 'amount' | 'change' | 'rate' | 'time' | 'day';

export interface ReportShape {
  /** In the order shown. Each can be sorted by. */
  columns: Readonly<Record<string, CellKind>>;
  /** Also in each row and in the CSV. */
  details?: Readonly<Record<string, CellKind>>;
  /** The columns that have a total. */
  summed: readonly string[];
  /** The column that it is sorted by at first, descending. */
  sort: string;
}

const RESULTS = { validBet: 'amount', wins: 'amount', rewards: 'amount', netLoss: 'amount' } as const;

const RESULT_NAMES = ['validBet', 'wins', 'rewards', 'netLoss'] as const;

/** The agent centre's tables. Their schemas, sorting, totals, CSV and columns on screen all follow from this. */
export const REPORTS = {
  downline: {
    columns: { member: 'member', role: 'word', joined: 'time', teamSize: 'count', balance: 'amount' },
    details: { upline: 'text' },
    summed: ['balance'],
    sort: 'joined',
  },
  teamBets: {
    columns: {
      member: 'member',
      game: 'text',
      date: 'time',
      status: 'word',
      stake: 'amount',
      wins: 'amount',
      result: 'change',
    },
    summed: ['stake', 'wins', 'result'],
    sort: 'date',
  },
  teamProfit: {
    columns: { member: 'member', deposits: 'amount', withdrawals: 'amount', ...RESULTS },
    summed: ['deposits', 'withdrawals', ...RESULT_NAMES],
    sort: 'validBet',
  },
  teamRevenue: {
    columns: { day: 'day', players: 'count', ...RESULTS, payout: 'amount' },
    summed: [...RESULT_NAMES, 'payout'],
    sort: 'day',
  },
  teamTransactions: {
    columns: { member: 'member', type: 'word', date: 'time', amount: 'change', balance: 'amount' },
    summed: ['amount'],
    sort: 'date',
  },
  payouts: {
    columns: {
      periodStart: 'time',
      member: 'member',
      kind: 'word',
      base: 'amount',
      rate: 'rate',
      deductions: 'amount',
      payout: 'amount',
    },
    details: {
      ...{ periodEnd: 'time', validBet: 'amount', netLoss: 'amount', carryIn: 'amount' },
      ...{ activeMembers: 'count', activeMinValidBet: 'amount' },
      ...{ tierFrom: 'amount', tierActiveMembers: 'count', gross: 'amount' },
      ...{ debtIn: 'amount', carryOut: 'amount', debtOut: 'amount' },
    },
    summed: ['payout'],
    sort: 'periodStart',
  },
} as const satisfies Record<string, ReportShape>;

export type ReportName = keyof typeof REPORTS;

type DetailsOf<S> = S extends { details: infer D } ? D : object;

type CellsOf<R extends ReportName> = (typeof REPORTS)[R]['columns'] & DetailsOf<(typeof REPORTS)[R]>;

export type ColumnName = { [R in ReportName]: keyof CellsOf<R> }[ReportName];

export interface Cells extends Record<'text' | 'word' | 'amount' | 'change' | 'rate', string> {
  member: { id: string; account: string; isAgent: boolean };
  count: number;
  time: { createdAt: string; dateStr: string };
  day: { day: string; dayStr: string };
}

export type ReportRow<R extends ReportName> = {
  [C in keyof CellsOf<R>]: CellsOf<R>[C] extends CellKind ? Cells[CellsOf<R>[C]] : never;
};

export function cellsOf({ columns, details }: ReportShape): [ColumnName, CellKind][] {
  return Object.entries({ ...columns, ...details }) as [ColumnName, CellKind][];
}
