import {
  bigint,
  customType,
  numeric,
  type PgBigInt64BuilderInitial,
  type PgNumericBigIntBuilderInitial,
  text,
  uuid,
} from 'drizzle-orm/pg-core';

/** A `timestamptz` that code sees as the clock's milliseconds. */
export const moment = customType<{ data: number; driverData: string }>({
  dataType: () => 'timestamp with time zone',
  toDriver: (epochMs) => new Date(epochMs).toISOString(),
  fromDriver: (stored) => new Date(stored).getTime(),
});

export const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => 'bytea',
  fromDriver: (content) => Buffer.from(content),
});

/** JSON that is kept as text, since `jsonb` would reorder its keys and refuse some of its strings. */
export function jsonText<T>(): ReturnType<ReturnType<typeof customType<{ data: T; driverData: string }>>> {
  return customType<{ data: T; driverData: string }>({
    dataType: () => 'text',
    toDriver: (value) => JSON.stringify(value),
    fromDriver: (stored) => JSON.parse(stored) as T,
  })('');
}

/** An amount in a currency's smallest unit. It is never a float, in the database or in code. */
export function minorUnits(): PgBigInt64BuilderInitial<''> {
  return bigint({ mode: 'bigint' });
}

/** An amount in hundred-thousandths of the major unit, as game vendors count. Stored columns ending in `_fine` hold these. */
export function subMinorUnits(column: string): PgBigInt64BuilderInitial<string> {
  return bigint(column, { mode: 'bigint' });
}

/** A sum of sub-minor units, which can outgrow 64 bits. */
export function subMinorSum(column = ''): PgNumericBigIntBuilderInitial<string> {
  return numeric(column, { mode: 'bigint' });
}

/** The columns that start a table of things that members have made. */
export const OF_MEMBER = {
  tenantId: text().notNull(),
  id: uuid().notNull().defaultRandom(),
  /** Breaks ties between rows of one moment. */
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  memberId: uuid().notNull(),
  createdAtMs: moment('created_at').notNull(),
};
