import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { compileTenant } from '@/server/tenants/compile/compile-tenant';
import { lineageOf } from '@/server/tenants/compile/lineage';
import { SHARED_IDENTITY } from '../support/families';

const OPTIONS = { definitions: DEFINITIONS };

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;

function layer(name, files) {
  const bytesOf = (content) =>
    Buffer.from(typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  return { name, files: new Map(Object.entries(files).map(([file, content]) => [file, bytesOf(content)])) };
}

const sourceOf = (families) => ({
  find: (name) => families.find((each) => each.name === name),
  names: () => families.map(({ name }) => name),
});

const number = fc.integer({ min: 1, max: 9 });

/** For each file: the names that it can set, and how it says that some have these values and others are dropped. */
const KINDS = {
  'theme.json': {
    names: ['brand', 'accent'],
    write: (values, $unset) => ({
      $unset,
      ...Object.fromEntries(values.map(([key, n]) => [key, `#${n}${n}0000`])),
    }),
    pathOf: (name) => [name],
  },
  'locales/en.json': {
    names: ['nav.home', 'nav.menu'],
    write: (values, $unset) => ({
      $unset,
      ...Object.fromEntries(values.map(([key, n]) => [key, `Text ${n}`])),
    }),
    pathOf: (name) => [name],
  },
  'content/help.json': {
    names: ['a', 'b', 'c'],
    write: (values, $unset) => ({
      $unset,
      items: values.map(([id, n]) => ({ id, title: `Title ${n}`, content: 'Text' })),
    }),
    pathOf: (_name, index) => [index, 'title'],
  },
  'whitelabel.json': {
    names: ['PROMO3', 'REG3', 'COMM3'],
    write: (values, $unset) => ({ $unset, items: values.map(([modId, n]) => ({ modId, enabled: n % 2 })) }),
    pathOf: (_name, index) => [index, 'enabled'],
  },
};

/** Files that a layer gives whole. */
const WHOLE = {
  'assets/a.svg': svg,
  'assets/tiles/b.svg': svg,
  'catalogue.csv': (n) => `gameCode,name,vassalage,gameType\ng${n},Reef,SOUTH,FISH\n`,
  'pages/vip.json': (n) => ({ title: `VIP ${n}`, blocks: [{ type: 'richText', html: 'Text' }] }),
};

const valuesOf = (names) =>
  fc.uniqueArray(fc.tuple(fc.constantFrom(...names), number), { selector: ([name]) => name });

const edit = fc.record({
  keyed: fc.record(
    Object.fromEntries(
      Object.entries(KINDS).map(([file, { names }]) => [
        file,
        fc.record({ set: valuesOf(names), unset: fc.subarray(names) }),
      ]),
    ),
    { requiredKeys: [] },
  ),
  whole: valuesOf(Object.keys(WHOLE)),
  dropped: fc.subarray([...Object.keys(KINDS), ...Object.keys(WHOLE)], { maxLength: 2 }),
});

function layerOf(name, identity, { keyed, whole, dropped }) {
  return layer(name, {
    'tenant.json': { ...identity, $unset: dropped },
    ...Object.fromEntries(
      Object.entries<{ set; unset }>(keyed).map(([file, { set, unset }]) => [
        file,
        KINDS[file].write(set, unset),
      ]),
    ),
    ...Object.fromEntries(whole.map(([file, n]) => [file, WHOLE[file](n)])),
  });
}

/** The simple model: a map for each file, from a name to its value and the layer that last set it. */
function modelOf(edits) {
  const files = new Map();
  for (const [from, { keyed, whole, dropped }] of edits) {
    for (const file of dropped) files.delete(file);
    for (const [file, n] of whole) files.set(file, new Map([['', { n, from }]]));
    for (const [file, { set, unset }] of Object.entries<{ set; unset }>(keyed)) {
      const values = files.get(file) ?? new Map();
      for (const name of unset) values.delete(name);
      for (const [name, n] of set) values.set(name, { n, from });
      files.set(file, values);
    }
  }
  return files;
}

/** The one folder that says what the model does. */
function flatten(model, identity) {
  const files = [...model].map(([file, values]) => {
    const set = [...values].map(([name, { n }]) => [name, n]);
    return [file, KINDS[file]?.write(set, undefined) ?? WHOLE[file](set[0][1])];
  });
  return layer('demo', { 'tenant.json': { ...SHARED_IDENTITY, ...identity }, ...Object.fromEntries(files) });
}

/** A theme whose keys are all dropped counts as absent, which means the same as an empty one. */
function meaningOf({ files, wording, assets, catalogueKey, flags }) {
  return { files: { 'theme.json': {}, ...files }, wording, assets, catalogueKey, flags };
}

test('brands over any chain of families mean what a simple model says, and each value has its layer', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      fc.tuple(edit, edit),
      async (chain, brands) => {
        const inherited = chain.map((each, index) => [`_f${index}`, each] as const);
        const families = inherited.map(([name, each], index) =>
          layerOf(name, index === 0 ? SHARED_IDENTITY : { extends: `_f${index - 1}` }, each),
        );
        const identity = { name: 'Demo', domains: ['demo.example'] };
        // The second brand meets whatever was remembered of the families for the first.
        for (const own of brands) {
          const { layers } = lineageOf(
            layerOf('demo', { ...identity, extends: families.at(-1).name }, own),
            sourceOf(families),
          );
          const { tenant, originOf } = await compileTenant('demo', layers, OPTIONS);
          const model = modelOf([...inherited, ['demo', own]]);
          const expected = await compileTenant('demo', [flatten(model, identity)], OPTIONS);
          expect(meaningOf(tenant as never)).toEqual(meaningOf(expected.tenant as never));
          for (const [file, values] of model)
            for (const [index, [name, { from }]] of [...values].entries())
              expect(originOf(file, KINDS[file]?.pathOf(name, index) ?? []).layer).toBe(from);
        }
      },
    ),
    { seed: 19, numRuns: 100 },
  );
});

test('any "extends" among families gives their chain, or names the missing family or the cycle', () => {
  const names = ['_a', '_b', '_c', '_d'];
  const parent = fc.constantFrom(undefined, '_gone', ...names);
  fc.assert(
    fc.property(fc.tuple(...names.map(() => parent)), (parents) => {
      const families = names.map((name, index) =>
        layer(name, { 'tenant.json': { extends: parents[index] } }),
      );
      const { layers, problem } = lineageOf(
        layer('demo', { 'tenant.json': { extends: '_a' } }),
        sourceOf(families),
      );
      const chain = [];
      let next = '_a';
      for (; names.includes(next) && !chain.includes(next); next = parents[names.indexOf(next)])
        chain.push(next);

      expect(layers.map(({ name }) => name)).toEqual([...chain.toReversed(), 'demo']);
      const cycle = chain.slice(chain.indexOf(next));
      const cause = next === '_gone' ? [chain.at(-1), 'no family'] : [cycle.toSorted()[0], 'cycle'];
      expect(problem && [problem.layer, /no family|cycle/.exec(problem.message)[0]]).toEqual(next && cause);
    }),
    { seed: 19, numRuns: 300 },
  );
});
