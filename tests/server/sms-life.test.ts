import { expect, onTestFinished, test, vi } from 'vitest';
import { givenSecret } from '../support/stand-ins';
import { EVERY_WAY, startBrand } from '../support/visitor';

test('Twilio may queue a code for as long as the code lasts', async () => {
  const twilio = vi.fn(async () => Response.json({ sid: 'SM1' }, { status: 201 }));
  vi.stubGlobal('fetch', twilio);
  onTestFinished(() => vi.unstubAllGlobals());
  const sms = { provider: 'twilio', accountSid: 'AC1', authToken: givenSecret(), from: '+15005550006' };
  const { player } = await startBrand({
    flags: EVERY_WAY,
    accounts: { codeMinutes: 5 },
    operations: { sms },
  });
  expect(await player.outcome('registerCode', { mobileNo: '+84912345678' })).toBe('ok');
  expect(twilio.mock.calls.map(([, { body }]) => body.get('ValidityPeriod'))).toEqual(['300']);
});
