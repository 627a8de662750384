import { expect, test } from 'vitest';
import { failureOf, givenSecret, httpStandIn, MISSING_SECRET, SECRET } from '@tests/support/stand-ins';
import { twilioSms } from './twilio';

async function setUp(answer, more = {}) {
  const { url, requests } = await httpStandIn(() => answer);
  const sender = twilioSms(
    { accountSid: 'AC1', authToken: givenSecret(), from: '+15005550006', ...more },
    url,
  );
  return {
    requests,
    send: (life) => sender.send({ to: '+447700900123', text: 'Mã & code: 123456', ...life }),
  };
}

test.each([
  ['From', '+15005550006'],
  ['From', 'MGames'],
  ['MessagingServiceSid', `MG${'0a'.repeat(16)}`],
])('a message is sent with %s %s', async (field, from) => {
  const { send, requests } = await setUp([201, { sid: 'SM1' }], { from });
  await send();
  expect(requests).toEqual([
    {
      line: 'POST /2010-04-01/Accounts/AC1/Messages.json',
      query: {},
      authorization: `Basic ${btoa(`AC1:${SECRET}`)}`,
      form: { To: '+447700900123', [field]: from, Body: 'Mã & code: 123456' },
    },
  ]);
});

test.each([
  [180_000, '180'],
  [1999, '1'],
  [0, '1'],
  [86_400_000, '36000'],
])('a message with a life of %i ms may queue for %s s', async (lifeMs, seconds) => {
  const { send, requests } = await setUp([201, { sid: 'SM1' }]);
  await send({ lifeMs });
  expect(requests[0].form.ValidityPeriod).toBe(seconds);
});

test.each([
  [400, 21211, 'rejected'],
  [400, 21635, 'rejected'],
  [400, 21611, 'quota'],
  [429, undefined, 'quota'],
  [401, 20003, 'notEnabled'],
  [400, 21660, 'notEnabled'],
  [500, SECRET, 'unavailable'],
  [200, undefined, 'unavailable'],
])('status %i with code %s is %s', async (status, code, kind) => {
  const { send } = await setUp([status, { code, message: SECRET }]);
  expect((await failureOf(send())).kind).toBe(kind);
});

test('nothing is sent without the auth token', async () => {
  const { send, requests } = await setUp([201, { sid: 'SM1' }], { authToken: MISSING_SECRET });
  expect((await failureOf(send())).kind).toBe('notEnabled');
  expect(requests).toEqual([]);
});
