import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { PROVIDER_COMPARISONS } from './provider-comparisons.js';

const config = { rules: { 'no-restricted-syntax': ['error', ...PROVIDER_COMPARISONS] } };

test.each([
  ["sms.provider === 'twilio'", 1],
  ["'hub88' !== operations.aggregator?.provider", 1],
  ["(operations[kind]?.provider ?? 'sandbox') === 'sandbox'", 1],
  ['provider == name', 1],
  ['switch (feed?.provider) {}', 1],
  ["['twilio', 'firebase'].includes(sms.provider)", 1],
  ['WIDGETS[sms.provider] !== undefined && providers.sms?.sandbox === true', 0],
])('%s has %i comparisons of a provider', (code, count) => {
  expect(new Linter().verify(code, config).map(({ ruleId }) => ruleId)).toEqual(
    Array(count).fill('no-restricted-syntax'),
  );
});
