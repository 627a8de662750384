import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { compileTenant } from '@/server/tenants/compile/compile-tenant';
import { readFolder } from '@/server/tenants/sources/folder';
import { formatProblem } from '@/shared/tenant/findings';
import { localise } from '@/shared/tenant/localised-text';
import { flag, identity } from '../support/folders';

const OPTIONS = { definitions: DEFINITIONS };

function layer(name, files) {
  const bytesOf = (content) =>
    Buffer.from(typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  return { name, files: new Map(Object.entries(files).map(([file, content]) => [file, bytesOf(content)])) };
}

/** The brand "demo" over the family "_group", which has all of tenant.json that is inherited, and under any drafts. */
async function compile(family, own, ...drafts) {
  const shared = { ...(family['tenant.json'] ?? identity('demo')), name: undefined, domains: undefined };
  const layers = [
    layer('_group', { ...family, 'tenant.json': shared }),
    layer('demo', {
      ...own,
      'tenant.json': { ...own['tenant.json'], name: 'Brand demo', domains: ['demo.example'] },
    }),
    ...drafts.map((files, index) => layer(`draft${index}`, files)),
  ];
  const compiled = await compileTenant('demo', layers, OPTIONS);
  return { ...compiled, messages: compiled.problems.map(formatProblem) };
}

function compileAlone(files) {
  return compileTenant('demo', [layer('demo', { 'tenant.json': identity('demo'), ...files })], OPTIONS);
}

const article = (id, more = {}) => ({ id, title: `Title ${id}`, content: `Text ${id}`, ...more });
const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;
const csv = (code) => `gameCode,name,vassalage,gameType\n${code},Reef,SOUTH,FISH\n`;
const game = (gameCode) => ({ gameCode, name: 'Reef', vassalage: 'SOUTH', gameType: 'FISH' });

const TWILIO = { provider: 'twilio', accountSid: 'AC1', authToken: { env: 'TOKEN' }, from: '+15550100' };
const MUG = { id: 'mug', title: 'Mug', points: 5 };
const CAP = { id: 'cap', title: 'Cap', points: 9 };
const [THEME, OPERATIONS, FLAGS] = ['theme.json', 'operations.json', 'whitelabel.json'];
const [HELP, POINTS] = ['content/help.json', 'content/points.json'];

describe('two layers give the revision of the one file that says the same', () => {
  // prettier-ignore
  test.each([
    ['keys, at any depth', THEME, { brand: 'red', dark: { canvas: '#000' } }, { brand: 'blue', dark: { raised: '#111' } }, { brand: 'blue', dark: { canvas: '#000', raised: '#111' } }],
    ['a dropped key', THEME, { brand: 'red', mode: 'dark' }, { $unset: 'mode' }, { brand: 'red' }],
    ['a key dropped and written afresh', THEME, { dark: { canvas: '#000' } }, { $unset: ['dark'], dark: { raised: '#111' } }, { dark: { raised: '#111' } }],
    ['a file whose keys are all dropped', POINTS, { validBetPerPoint: '1' }, { $schema: 'x', $unset: ['validBetPerPoint'] }, undefined],
    ['a bad value that is replaced', THEME, { brand: 'reddish' }, { brand: 'red' }, { brand: 'red' }],
    ['a list without ids', 'layout.json', { footer: ['about', 'help'] }, { footer: 'products' }, { footer: ['products'] }],
    ['a list file without ids', 'content/banners.json', [{ title: 'A' }], { items: [{ title: 'B' }] }, [{ title: 'B' }]],
    ['part of a variant', OPERATIONS, { sms: TWILIO }, { sms: { from: 'MG2' } }, { sms: { ...TWILIO, from: 'MG2' } }],
    ['the same variant in shorthand', OPERATIONS, { sms: TWILIO }, { sms: 'Twilio' }, { sms: TWILIO }],
    ['another variant', OPERATIONS, { sms: TWILIO }, { sms: 'sandbox' }, { sms: 'sandbox' }],
    ['a variant that is named last', OPERATIONS, { sms: { ...TWILIO, provider: undefined } }, { sms: 'twilio' }, { sms: TWILIO }],
    ['a secret kept elsewhere', OPERATIONS, { sms: TWILIO }, { sms: { authToken: { file: '/run/t' } } }, { sms: { ...TWILIO, authToken: { file: '/run/t' } } }],
    ['items by id', HELP, [article('a'), article(7)], [article('c'), { id: ' 7 ', title: 'New' }], [article('a'), article(7, { title: 'New' }), article('c')]],
    ['a list written as its only item', HELP, article('a'), { id: 'a', title: 'New' }, [article('a', { title: 'New' })]],
    ['an item dropped in the wrapper', HELP, [article('a'), article('b')], { $schema: 'x', $unset: ['a'], items: [article('c')] }, [article('b'), article('c')]],
    ['an item dropped by a wrapper with no items', HELP, [article('a'), article('b')], { $unset: ['b'] }, [article('a')]],
    ['a nested list', POINTS, { validBetPerPoint: '1', items: [MUG, CAP] }, { items: [{ $unset: ['mug'] }, { id: 'cap', points: 2 }] }, { validBetPerPoint: '1', items: [{ ...CAP, points: 2 }] }],
    ["a key dropped from a list's only item", POINTS, { validBetPerPoint: '1', items: { ...MUG, stock: 1 } }, { items: { id: 'mug', $unset: ['stock'] } }, { validBetPerPoint: '1', items: [MUG] }],
    ['texts by language', HELP, [article('a', { title: { en: 'A', pt_BR: 'B', vi: 'C' } })], [{ id: 'a', title: { 'PT-br': 'D', $unset: ['VI'] } }], [article('a', { title: { en: 'A', 'pt-BR': 'D' } })]],
    ['one text for every language', HELP, [article('a', { title: { en: 'A', vi: 'C' } })], [{ id: 'a', title: 'B' }], [article('a', { title: 'B' })]],
    ['a child flag named at the top', FLAGS, flag('REG3', 1, flag('DIRECTREG3', 1, flag('ONECLICKREG3', 1))), { modId: 'oneclickreg3', enabled: '0' }, flag('REG3', 1, flag('DIRECTREG3', 1, flag('ONECLICKREG3', 0)))],
    ['a flag named only for its new child', FLAGS, flag('REG3', 1), { modId: 'reg3', childrenNodes: flag('DIRECTREG3', 0) }, flag('REG3', 1, flag('DIRECTREG3', 0))],
    ['a flag that is inherited twice', FLAGS, [flag('DIRECTREG3', 1), flag('REG3', 1, flag('DIRECTREG3', 1))], flag('DIRECTREG3', 0), [flag('DIRECTREG3', 0), flag('REG3', 1, flag('DIRECTREG3', 0))]],
    ['a dropped flag', FLAGS, flag('REG3', 1, flag('DIRECTREG3', 0)), { $unset: ['directreg3'] }, flag('REG3', 1)],
    ['a dropped text', 'locales/en.json', { 'nav.home': 'A', in_sure_logout: 'B' }, { nav: { $unset: ['home'] } }, { in_sure_logout: 'B' }],
    ['a dropped group of texts', 'locales/en.json', { 'nav.home': 'A', in_sure_logout: 'B' }, { $unset: 'nav' }, { in_sure_logout: 'B' }],
    ['a blank text', 'locales/en.json', { 'nav.home': 'A' }, { 'nav.home': '' }, { 'nav.home': 'A' }],
  ])('%s', async (_name, file, inherited, written, merged) => {
    const { tenant, messages } = await compile({ [file]: inherited }, { [file]: written });
    const { tenant: expected } = await compileAlone(merged ? { [file]: merged } : {});
    expect(messages).toEqual([]);
    expect(tenant.files).toEqual(expected.files);
    expect(tenant.revision).toBe(expected.revision);
  });
});

test('required keys may come from any layer, and a shorthand merges as its object', async () => {
  const { name, domains, ...shared } = identity('demo', { licensee: { name: 'Group', licenceNumber: '7' } });
  const { tenant } = await compile(
    { 'tenant.json': shared },
    { 'tenant.json': { name, domains, licensee: 'Demo' } },
  );
  expect(tenant.identity).toEqual(identity('demo', { licensee: { name: 'Demo', licenceNumber: '7' } }));
});

test('a text for every language goes on serving those that a later layer does not name', async () => {
  const { tenant } = await compile(
    { 'tenant.json': identity('demo', { tagline: 'Olá' }) },
    { 'tenant.json': { tagline: { en: 'Hello' } } },
  );
  expect(['en', 'pt-BR'].map((tag) => localise(tenant.identity.tagline, tag, 'en'))).toEqual([
    'Hello',
    'Olá',
  ]);
});

test('a flag that a layer puts below a new parent depends on that one too', async () => {
  const { tenant } = await compile(
    { [FLAGS]: flag('OLD', 1, flag('CHILD', 1)) },
    { [FLAGS]: flag('NEW', 0, { modId: 'child' }) },
  );
  expect(tenant.flagStates.CHILD).toMatchObject({ on: false, cause: { ancestor: 'NEW' }, parent: 'OLD' });
});

test('wording merges by language and key, however they are spelt, and plurals are checked in the result', async () => {
  const { tenant, messages, originOf } = await compile(
    { 'locales/pt_br.json': { 'nav.home': 'A', in_sure_logout: 'B' } },
    { 'locales/PT-BR.json': { nav: { home: 'C' } } },
  );
  expect([tenant.wording, messages]).toEqual([{ 'pt-BR': { 'nav.home': 'C', in_sure_logout: 'B' } }, []]);
  expect(['nav.home', 'in_sure_logout'].map((key) => originOf('locales/pt-BR.json', [key]))).toEqual([
    { layer: 'demo', file: 'locales/PT-BR.json', line: 3 },
    { layer: '_group', file: 'locales/pt_br.json', line: 3 },
  ]);

  const one = { 'locales/en.json': { 'games.count_one': '{count} A' } };
  expect((await compile({ 'locales/en.json': { 'games.count_other': '{count} B' } }, one)).messages).toEqual(
    [],
  );
  expect((await compile(one, {})).messages).toEqual([
    expect.stringMatching(/^_group.*plural form is missing/),
  ]);
});

test("a picture's name gets the last layer's file, and a logo replaces one of any format", async () => {
  const { tenant, brandFiles, originOf } = await compile(
    {
      'content/banners.json': [{ title: 'A', image: 'hero.svg' }],
      'assets/hero.svg': 'damaged',
      'assets/logo.png': 'damaged',
    },
    { 'assets/hero.svg': svg(2), 'assets/logo.svg': svg(3) },
  );
  const contentAt = (url) => String(brandFiles.get(url.split('/').at(-1)));
  expect(contentAt(tenant.files['content/banners.json'][0].image)).toBe(svg(2));
  expect([tenant.assets['logo.png'], tenant.assets['logo.svg']].map(contentAt)).toEqual([svg(3), svg(3)]);
  expect(originOf('assets/logo.png', [])).toEqual({ layer: 'demo', file: 'assets/logo.svg', line: 1 });
});

test('a table replaces the inherited one, in either format', async () => {
  const { tenant, originOf } = await compile(
    { 'catalogue.json': [game('1')] },
    { 'catalogue.csv': csv('2') },
  );
  expect(tenant.revision).toBe((await compileAlone({ 'catalogue.json': [game('2')] })).tenant.revision);
  expect(originOf('catalogue.json', [0])).toEqual({ layer: 'demo', file: 'catalogue.csv', line: 2 });
});

test('the jurisdiction holds whatever a later layer says', async () => {
  const profile = { id: 'XX', name: 'Test', minimumAge: 21, flags: { ONECLICKREG3: false } };
  const { tenant } = await compile(
    { 'tenant.json': identity('demo', { jurisdiction: 'custom' }), 'jurisdiction.json': profile },
    {},
    { 'tenant.json': { minimumAge: 18 }, [FLAGS]: flag('ONECLICKREG3', 1) },
  );
  expect([tenant.minimumAge, tenant.flags.ONECLICKREG3]).toEqual([21, false]);
});

describe('a problem names the layer and line of its cause', () => {
  // prettier-ignore
  test.each([
    [THEME, { mode: 'dark', brand: 'reddish' }, { mode: 'light' }, /^_group\/theme.json:3 error: brand: .* \(for demo\)$/],
    [THEME, { brand: 'red' }, { mode: 'light', brnad: 'blue' }, /^demo\/theme.json:3 error: brnad: unknown key. Did you mean "brand"\?$/],
    [THEME, '{\n"brand": ', { mode: 'light' }, /^_group\/theme.json:2 error: Not valid JSON/],
    [THEME, '{"__proto__": {"brand": "red"}}', '{\n"__proto__": {"mode": "dark"}}', /^demo\/theme.json:2 error: __proto__: unknown key/],
    [THEME, { brand: 'red' }, { $unset: ['brnad'] }, /^demo\/theme.json:3 warning: .*"brnad" is not inherited.*Did you mean "brand"/],
    [THEME, { brand: 'red' }, { $unset: { brand: true } }, /^demo\/theme.json:2 error: \$unset: expected a list/],
    [THEME, { brand: 'red' }, { brand: null }, /^demo\/theme.json:2 warning: brand: a blank keeps the inherited value/],
    ['tenant.json', identity('demo'), { $unset: ['currency'] }, /^demo\/tenant.json:1 error: currency: missing/],
    [OPERATIONS, { regions: ['US'] }, { regions: { countryHeader: 'X' } }, /^_group\/operations.json:2 error: regions: expected settings/],
    [OPERATIONS, { regions: { blockedIps: ['203.0.113.1'] } }, { regions: { blockedIps: { $unset: ['203.0.113.1'] } } }, /^demo\/operations.json:3 error: .*needs items with ids/],
    [HELP, [article('a'), article('b')], [{ id: 'c', title: 'C' }], /^demo\/content\/help.json:2 error: .*content: missing/],
    [HELP, [article('a')], [{ id: 'a' }, { id: 'a' }], /^demo\/content\/help.json:6 error: The id "a" is used twice/],
    [HELP, [article('a'), article('a')], [{ id: 'a' }], /^_group\/content\/help.json:8 error: The id "a" is used twice/],
    [HELP, [article('terms')], { $unset: ['trems'] }, /^demo\/content\/help.json:3 warning: .*Did you mean "terms"/],
    [HELP, [article('a')], [{ id: 'a', title: { vi: 'A', VI: 'B' } }], /^demo\/content\/help.json:6 error: .*two texts for vi/],
    [POINTS, { validBetPerPoint: '1', items: [MUG, { ...CAP, amount: '0.001' }] }, { items: { $unset: 'mug' } }, /^_group\/content\/points.json:13 error: amount: .*too many decimals/],
    [FLAGS, flag('DIRECTREG3', 1), [flag('DIRECTREG3', 1), flag('directreg3', 0)], /^demo\/whitelabel.json:7 error: DIRECTREG3 is listed twice, on and off \(see line 2\)/],
    [FLAGS, [], [flag('DIRECTREG3', 1), flag('DIRECTREG3', 0)], /^demo\/whitelabel.json:7 error: DIRECTREG3 is listed twice/],
    [FLAGS, flag('REG3', 1), { modId: 'DIRECTREG3' }, /^demo\/whitelabel.json:1 error: .*enabled: missing/],
    ['locales/en.json', { 'nav.home': 'A' }, { $unset: ['nav.hom'] }, /^demo\/locales\/en.json:3 warning: .*Did you mean "nav.home"/],
  ])('%s: %j under %j', async (file, inherited, written, message) => {
    expect((await compile({ [file]: inherited }, { [file]: written })).messages).toEqual([expect.stringMatching(message)]);
  });

  test('and a misspelt file is an error though the right one is inherited', async () => {
    const { problems } = await compile({ [THEME]: {} }, { 'thme.json': {} });
    expect(problems).toStrictEqual([
      {
        severity: 'error',
        tenant: 'demo',
        file: 'thme.json',
        line: 1,
        message: expect.stringContaining(THEME),
      },
    ]);
  });
});

test('source locations name the layer of an inherited value', async () => {
  const { tenant } = await compile(
    { [FLAGS]: flag('REG3', 1, flag('DIRECTREG3', 1)) },
    { [FLAGS]: flag('DIRECTREG3', 0) },
  );
  expect(tenant.sourceLocations).toMatchObject({
    currency: '_group/tenant.json:3',
    REG3: '_group/whitelabel.json:3',
    DIRECTREG3: 'whitelabel.json:3',
  });
});

test.each(['aurora', 'lantern', 'tucano'])(
  'an empty layer, or itself, changes nothing in %s, and no layer is changed',
  async (id) => {
    const [own, empty] = [readFolder(`tenants/${id}`, DEFINITIONS).layer, layer('empty', {})];
    const outcomeOf = async (...layers) => {
      const { tenant, problems } = await compileTenant(id, layers, OPTIONS);
      return [tenant.revision, tenant.sourceLocations, problems];
    };
    const alone = await outcomeOf(own);
    expect(await outcomeOf(empty, own, empty)).toEqual(alone);
    expect(await outcomeOf({ ...own, name: 'same' }, own)).toEqual(alone);
    expect(own).toEqual(readFolder(`tenants/${id}`, DEFINITIONS).layer);
  },
);

describe('any stack of layers', () => {
  const SEEDED = { seed: 18, numRuns: 100 };
  const stackOf = (one) => fc.array(one, { minLength: 2, maxLength: 4 });
  const compileStack = (file, contents) => compile(...contents.map((content) => ({ [file]: content })));
  const nameOf = (index) => ['_group', 'demo'][index] ?? `draft${index - 2}`;

  test("gives each key of each item its last layer's value and line, in the order of first mention", async () => {
    const ids = ['a', 'b', 'c', 'constructor'];
    const change = fc.record(
      {
        id: fc.constantFrom(...ids),
        stock: fc.nat(99),
        perMember: fc.integer({ min: 1, max: 99 }),
        $unset: fc.subarray(['stock', 'perMember']),
      },
      { requiredKeys: ['id'] },
    );
    const edit = fc.record({
      dropped: fc.subarray(ids),
      changes: fc.uniqueArray(change, { selector: ({ id }) => id }),
    });
    await fc.assert(
      fc.asyncProperty(stackOf(edit), async (edits) => {
        const model = new Map();
        const texts = edits.map(({ dropped, changes }, index) => {
          for (const id of dropped) model.delete(id);
          const items = changes.map((each) => (model.has(each.id) ? each : { ...MUG, ...each }));
          for (const { $unset = [], ...keys } of items) {
            const item = model.get(keys.id) ?? new Map();
            for (const key of $unset) item.delete(key);
            for (const [key, value] of Object.entries(keys)) item.set(key, { value, index });
            model.set(keys.id, item);
          }
          return JSON.stringify({ validBetPerPoint: '1', items: [...items, { $unset: dropped }] }, null, 2);
        });
        const { tenant, originOf } = await compileStack(POINTS, texts);
        expect(tenant.files[POINTS].items).toEqual(
          [...model.values()].map((item) =>
            Object.fromEntries([...item].map(([key, { value }]) => [key, value])),
          ),
        );
        for (const [position, item] of [...model.values()].entries())
          for (const [key, { value, index }] of item) {
            const origin = originOf(POINTS, ['items', position, key]);
            expect(origin.layer).toBe(nameOf(index));
            expect(texts[index].split('\n')[origin.line - 1]).toContain(`"${key}": ${JSON.stringify(value)}`);
          }
      }),
      SEEDED,
    );
  });

  test('has a flag on only if its last value is on, and so is that of each flag that any layer put above it', async () => {
    const ids = ['A', 'B', 'C', 'D', 'E'];
    const node = fc.record({ id: fc.constantFrom(...ids), enabled: fc.boolean(), below: fc.nat(5) });
    await fc.assert(
      fc.asyncProperty(stackOf(fc.uniqueArray(node, { selector: ({ id }) => id })), async (stack) => {
        const [values, parents] = [new Map(), new Map(ids.map((id) => [id, []]))];
        const trees = stack.map((nodes) => {
          const [roots, placed] = [[], []];
          for (const { id, enabled, below } of nodes) {
            const [written, parent] = [flag(id.toLowerCase(), enabled), placed[below]];
            (parent?.childrenNodes ?? roots).push(written);
            placed.push(written);
            values.set(id, enabled);
            if (parent) parents.get(id).push(parent.modId.toUpperCase());
          }
          return roots;
        });
        const { tenant } = await compileStack(FLAGS, trees);
        for (const id of values.keys()) {
          const chain = new Set([id]);
          for (const each of chain) for (const parent of parents.get(each)) chain.add(parent);
          expect(tenant.flags[id]).toBe([...chain].every((each) => values.get(each)));
        }
      }),
      SEEDED,
    );
  });

  test('of any JSON gives a brand or an error in that file, never a crash', async () => {
    const keys = '$unset __proto__ items id title modId enabled childrenNodes sms provider nav'.split(' ');
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, '', 1, true, 'REG3', 'twilio', ...keys),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom(...keys), tie('value'), { maxKeys: 3 }),
      ),
    }));
    const files = fc.constantFrom(FLAGS, OPERATIONS, HELP, POINTS, 'content/banners.json', 'locales/en.json');
    await fc.assert(
      fc.asyncProperty(files, stackOf(value), async (file, values) => {
        const { tenant, problems } = await compileStack(
          file,
          values.map((each) => JSON.stringify(each)),
        );
        expect(problems.filter((problem) => problem.file !== file)).toEqual([]);
        expect(tenant === undefined).toBe(problems.some(({ severity }) => severity === 'error'));
      }),
      { ...SEEDED, numRuns: 400 },
    );
  });
});
