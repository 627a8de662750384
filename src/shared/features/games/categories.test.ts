import { expect, test } from 'vitest';
import { categoryDestinations } from './categories';

test.each([
  ['LOTT', 'TCG_LOTTO_VN', ['/vnLottery', '/lott']],
  ['LOTT', 'TCG_SEA', ['/seaLottery', '/lott']],
  ['LOTT', 'LOTT', ['/lottery', '/lott']],
  ['ELOTT', 'ELOTT', ['/lottery', '/elott']],
  ['RNG', 'TCG_SEA', ['/rng']],
])('%s led by %s goes to %j', (category, vendor, paths) => {
  expect(categoryDestinations(category, vendor)).toEqual(paths);
});
