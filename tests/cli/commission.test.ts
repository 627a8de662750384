import { join } from 'node:path';
import { expect, test } from 'vitest';
import { marquee } from '../support/command';
import { marqueeHere } from '../support/command-here';
import { writeFiles } from '../support/folders';
import { tenantsFolder } from '../support/load';

const tiers = (rate) => [{ from: '0', activeMembers: 1, rate }];

const PERIOD = {
  currency: 'EUR',
  kind: 'dividend',
  activeMinValidBet: '10',
  members: [
    { id: 'player', upline: 'north', validBet: '900', netLoss: '333.33' },
    { id: 'top', debt: '20', tiers: tiers('25') },
    { id: 'north', upline: 'top', tiers: tiers('20') },
    { id: 'south', upline: 'top', carry: '-5', tiers: tiers('20') },
  ],
};

const CLEAN = JSON.stringify(PERIOD, null, 1);

const run = (content, command = marqueeHere) =>
  command(['commission', join(writeFiles(tenantsFolder(), { 'period.json': content }), 'period.json')]);

test.each([
  ['a clean file', CLEAN],
  [
    'one as an editor saves it',
    `\ufeff// January\r\n${CLEAN.replace('"EUR"', '"eur"').replace('"900"', '900').replaceAll('\n', '\r\n')}`,
  ],
])('%s gives payouts, carry and debt', async (_, content) => {
  const { code, stdout } = await run(content, marquee);
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    {
      payouts: { top: '0.00', north: '66.66', south: '0.00' },
      carry: { top: '0.00', north: '0.00', south: '-5.00' },
      debt: { top: '3.33', north: '0.00', south: '0.00' },
    },
  ]);
});

test.each([
  ['"debt": "20"', '"upline": "north"', /period.json:\d+ The uplines form a cycle: top → north → top/],
  ['"upline": "north"', '"upline": "nrth"', /:6 "player" has an unknown upline, "nrth"/],
  ['"id": "south"', '"id": "top"', /Two members have the id "top"/],
  ['"333.33"', '"333.335"', /:10 netLoss: "333.335" is not an amount of EUR/],
  ['"900"', '"-900"', /validBet: "-900" is an amount that cannot be below zero/],
  ['"25"', '"125"', /rate: "125" is not a percentage/],
  ['"netLoss"', '"netloos"', /netloos.*netLoss/],
])('%s written as %s is an error that names it', async (right, wrong, message) => {
  expect(await run(CLEAN.replace(right, wrong))).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
