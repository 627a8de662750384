import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PERIODS } from '@/shared/periods';
import { FIVE_MINUTES_MS, periodAround } from './calendar';

test.each([
  ['weekly', '2027-01-17T23:59+01:00', '2027-01-11T00:00+01:00', '2027-01-18T00:00+01:00'],
  ['semimonthly', '2028-02-15T23:59+01:00', '2028-02-01T00:00+01:00', '2028-02-16T00:00+01:00'],
  ['semimonthly', '2028-02-16T00:00+01:00', '2028-02-16T00:00+01:00', '2028-03-01T00:00+01:00'],
  ['monthly', '2027-03-31T23:30+02:00', '2027-03-01T00:00+01:00', '2027-04-01T00:00+02:00'],
])('the %s period around %s', (period, moment, start, end) => {
  expect(periodAround(period, Date.parse(moment), 'Europe/Malta')).toEqual({
    startMs: Date.parse(start),
    endMs: Date.parse(end),
  });
});

test('periods meet end to end, on whole slots, wherever and whenever the clocks change', () => {
  const zones = [
    'Europe/Malta',
    'Asia/Kathmandu',
    'Australia/Lord_Howe',
    'America/Santiago',
    'America/Havana',
  ];
  const changes = ['03-14', '03-28', '04-03', '09-05', '10-02', '10-31', '11-07', '12-31'].map((day) =>
    Date.parse(`2027-${day}`),
  );
  const moments = fc.tuple(fc.constantFrom(...changes), fc.nat(86_400_000)).map(([day, ms]) => day + ms);
  fc.assert(
    fc.property(fc.constantFrom(...PERIODS), moments, fc.constantFrom(...zones), (period, ms, zone) => {
      const { startMs, endMs } = periodAround(period, ms, zone);
      expect([startMs <= ms, ms < endMs, endMs % FIVE_MINUTES_MS]).toEqual([true, true, 0]);
      expect(periodAround(period, endMs, zone).startMs).toBe(endMs);
    }),
    { seed: 7, numRuns: 400 },
  );
});
