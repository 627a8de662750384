export const PERIODS = ['fiveMinutes', 'hourly', 'daily', 'weekly', 'semimonthly', 'monthly'] as const;

export type Period = (typeof PERIODS)[number];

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

export interface Bounds {
  startMs: number;
  /** Not included. */
  endMs: number;
}
