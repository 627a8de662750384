import type { Rule } from './rule';

export const checkLiveBrand: Rule = ({ files }, findings) => {
  const { 'tenant.json': identity, 'operations.json': operations } = files;
  if (!identity?.live) return;
  const needs: [met: unknown, what: string][] = [
    [identity.jurisdiction, 'a "jurisdiction"'],
    [identity.licensee, 'a "licensee"'],
    [identity.licensee?.licenceNumber, 'a licence: add licensee.licenceNumber'],
    [operations?.aggregator?.provider === 'hub88', 'real providers, and its games come from the sandbox'],
    [(operations?.sms?.provider ?? 'sandbox') !== 'sandbox', 'a real "sms" provider in operations.json'],
    [(operations?.email?.provider ?? 'sandbox') !== 'sandbox', 'a real "email" provider in operations.json'],
    [
      (operations?.cashier?.provider ?? 'sandbox') !== 'sandbox',
      'a real "cashier" in operations.json, or "none"',
    ],
    [operations?.google?.provider !== 'sandbox', 'the real Google sign-in, or none'],
    [operations?.facebook?.provider !== 'sandbox', 'the real Facebook sign-in, or none'],
    [operations?.botCheck?.provider !== 'none', 'a bot check, and operations.json turns it off'],
    [operations?.rateLimits?.enabled !== false, 'rate limits, and operations.json turns them off'],
  ];
  for (const [met, what] of needs) {
    if (!met) findings.error('tenant.json', ['live'], `A live brand needs ${what}.`);
  }
};
