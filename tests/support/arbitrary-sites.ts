import fc from 'fast-check';
import { DEFINITIONS } from '@/server/app/definitions';
import { siteFlagsOf } from '@/server/tenants/published/flag-nodes';
import { siteSchemasOf } from '@/server/tenants/published/read-site-files';

export const SCHEMAS = siteSchemasOf(DEFINITIONS);

const some = (properties, requiredKeys = []) =>
  fc.record(properties, { requiredKeys, noNullPrototype: true });
const filled = (properties) => some(properties).filter((object) => Object.keys(object).length > 0);
const word = fc.constantFrom('Red', 'Blue');
const text = fc.oneof(word, filled({ en: word, de: word }));

const offer = fc.oneof(
  some({ kind: fc.constant('signUp'), amount: fc.constantFrom('5', '10') }, ['kind', 'amount']),
  some(
    { kind: fc.constant('checkIn'), days: fc.subarray([{ amount: '1' }, { amount: '2' }], { minLength: 1 }) },
    ['kind', 'days'],
  ),
);
const promotion = some({ id: fc.constantFrom(...'abcd'), type: fc.constant('special'), title: text, offer }, [
  'id',
  'type',
]);

const flag = (modId, children?) =>
  some({ modId: fc.constant(modId), enabled: fc.boolean(), ...(children && { childrenNodes: children }) }, [
    'modId',
    'enabled',
  ]);
const flagList = (...flags) =>
  fc.tuple(...flags).chain((nodes) => fc.shuffledSubarray(nodes, { minLength: 1 }));

/** Few enough values that two sites have much in common. Each is in its normal form. */
export const sites = some({
  'theme.json': filled({ brand: fc.constantFrom('#e11d48', '#1d4ed8'), cardRadius: fc.constantFrom(2, 8) }),
  'content/promotions.json': fc.uniqueArray(promotion, { selector: ({ id }) => id, maxLength: 4 }),
  'pages/a.json': some(
    {
      title: text,
      description: text,
      blocks: fc.array(some({ type: fc.constant('richText'), html: word }, ['type', 'html']), {
        maxLength: 2,
      }),
    },
    ['title', 'blocks'],
  ),
  'layout.json': filled({
    redirects: fc.uniqueArray(
      some({ from: fc.constantFrom('/x', '/y'), to: fc.constantFrom('/a', '/') }, ['from', 'to']),
      {
        selector: ({ from }) => from,
        maxLength: 2,
      },
    ),
  }),
  'whitelabel.json': flagList(
    flag('PROMO3', flagList(flag('VIP3'), flag('RAFFLE3'))),
    flag('INBOX3'),
    flag('WINNERS3'),
  ).map(siteFlagsOf),
  'locales/de.json': filled({ 'nav.home': word, 'help.title': word }),
  'theme.css': filled({ own: fc.constantFrom('a {}', 'b {}') }),
});
