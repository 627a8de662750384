import { expect, test } from 'vitest';
import { outsideOrigins } from '../support/provider-origins';

test.each([
  [{}, []],
  [{ sms: { provider: 'twilio' }, botCheck: { provider: 'altcha' } }, []],
  [{ botCheck: { provider: 'turnstile' } }, ['https://challenges.cloudflare.com']],
  [
    { sms: { provider: 'firebase' } },
    ['https://www.google.com/recaptcha/', 'https://www.gstatic.com/recaptcha/'],
  ],
])('%j allows only the scripts that it needs', (operations, script) => {
  expect(outsideOrigins(operations).script).toEqual(script);
});
