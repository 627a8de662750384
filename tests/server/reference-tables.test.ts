import { describe, expect, test } from 'vitest';
import { identity } from '../support/folders';
import { load, problemsOf } from '../support/load';

describe('currencies', () => {
  const inCurrency = (currency) => ({ 'tenant.json': identity('demo', { currency }) });

  test.each([
    ['xcg', 2],
    ['ZWG', 2],
    ['SLE', 2],
    ['VED', 2],
    ['VES', 2],
    ['MGA', 2],
    ['IDR', 2],
    ['IQD', 3],
    ['ISK', 0],
  ])('%s is current, with %i decimals', async (code, decimals) => {
    const { tenant, problems } = await load(inCurrency(code));
    expect(problems).toEqual([]);
    expect(tenant.currency).toEqual({ code: code.toUpperCase(), decimals });
  });

  test.each([
    ['ANG', 'XCG'],
    ['BGN', 'EUR'],
    ['CUC', 'CUP'],
  ])('a brand in %s, which is withdrawn, is still served and hears of %s', async (code, successor) => {
    const { tenant, problems } = await load(inCurrency(code));
    expect(tenant.currency).toEqual({ code, decimals: 2 });
    expect(problems).toMatchObject([
      { severity: 'warning', line: 7, message: expect.stringMatching(`withdrawn.*${successor}`) },
    ]);
  });

  test.each([
    ['HRK', /^error .*withdrawn.*EUR/],
    ['SLL', /^error .*withdrawn.*SLE/],
    ['ZWL', /^error .*withdrawn.*ZWG/],
    ['VEF', /^error .*withdrawn.*VES/],
    ['RMB', /^error .*not an ISO 4217/],
  ])('%s is refused with its cause', async (code, message) => {
    expect(await problemsOf(inCurrency(code))).toEqual([expect.stringMatching(message)]);
  });
});
