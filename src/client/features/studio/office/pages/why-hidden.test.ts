import { expect, test } from 'vitest';
import { whyHidden } from './why-hidden';

const VIEWING = {
  persona: 'guest',
  language: 'en',
  languages: ['en', 'pt-BR'],
  flags: { ON: true },
  flagName: (id) => id.toLowerCase(),
  timeZone: 'Asia/Tokyo',
  nowMs: Date.parse('2027-03-01T00:00Z'),
};

test.each([
  [{ audience: ['guest'], flags: ['ON'], languages: ['en'], startsAt: '2027-03-01T09:00' }, []],
  [{ audience: ['member', 'agent'] }, ['Only for members and agents']],
  [{ flags: ['ON', 'VIP'], languages: ['pt'] }, ['Switched off: vip', 'Only in Portuguese']],
  [{ startsAt: '2027-03-01T09:01' }, ['Starts 1 Mar 2027, 09:01']],
  [{ endsAt: '2027-03-01T09:00' }, ['Ended 1 Mar 2027, 09:00']],
  [{ endsAt: '2027-0', audience: [], languages: [] }, []],
])('%j is hidden because %j', (when, reasons) => {
  expect(whyHidden(when, {}, VIEWING).map(({ why }) => why)).toEqual(reasons);
});

test("a block's feature can hide it too, and each reason offers the view that shows it", () => {
  const cures = whyHidden({ languages: ['pt'] }, { audience: ['agent'] }, VIEWING).map(
    ({ cure }) => cure.view,
  );
  expect(cures).toEqual([{ persona: 'agent' }, { language: 'pt-BR' }]);
});
