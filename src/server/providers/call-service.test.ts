import { expect, onTestFinished, test, vi } from 'vitest';
import { failureOf, httpStandIn, SECRET } from '@tests/support/stand-ins';
import { callService } from './call-service';

test('a redirect is not followed', async () => {
  const { url, requests } = await httpStandIn(() => [307, '', { location: '/elsewhere' }]);
  expect(await callService('Acme', url, {})).toEqual({ ok: false, status: 307, body: {} });
  expect(requests).toHaveLength(1);
});

test.each([
  ['a dropped connection', {}],
  ['a header that fetch refuses and quotes', { headers: { authorization: `${SECRET}\nmore` } }],
])('%s is reported without the request', async (_name, init) => {
  const { url } = await httpStandIn((_seen, response) => void response.destroy());
  const failure = await failureOf(callService('Acme', `${url}/?secret=${SECRET}`, init));
  expect(failure).toMatchObject({ kind: 'unavailable', message: 'Acme is unreachable' });
});

test('a silent service is given up after ten seconds', async () => {
  const clock = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(clock.signal);
  onTestFinished(() => timeout.mockRestore());
  const { url } = await httpStandIn(() => clock.abort());
  const failure = await failureOf(callService('Acme', url, {}));
  expect(failure).toMatchObject({ kind: 'unavailable', message: 'Acme timed out' });
  expect(timeout).toHaveBeenCalledWith(10_000);
});
