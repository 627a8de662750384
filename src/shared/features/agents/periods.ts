import type { Period } from '@/shared/periods';
import type { ContractKind } from './kinds';

export const PERIODS_OF: Readonly<Record<ContractKind, readonly [Period, ...Period[]]>> = {
  dividend: ['daily', 'weekly', 'semimonthly', 'monthly'],
  dailyWage: ['daily'],
  hourlySalary: ['hourly'],
  realTimeSalary: ['fiveMinutes'],
};
