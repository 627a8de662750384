import type { ContractKind } from './kinds';

export const PERIODS = ['fiveMinutes', 'hourly', 'daily', 'weekly', 'semimonthly', 'monthly'] as const;

export type Period = (typeof PERIODS)[number];

export const PERIODS_OF: Readonly<Record<ContractKind, readonly [Period, ...Period[]]>> = {
  dividend: ['daily', 'weekly', 'semimonthly', 'monthly'],
  dailyWage: ['daily'],
  hourlySalary: ['hourly'],
  realTimeSalary: ['fiveMinutes'],
};

export const DATE_PRESETS = [
  'today',
  'yesterday',
  'last7Days',
  'last30Days',
  'thisMonth',
  'lastMonth',
] as const;

export type DatePreset = (typeof DATE_PRESETS)[number];

export const DEFAULT_PRESET: DatePreset = 'last30Days';
