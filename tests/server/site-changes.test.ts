import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges, changesBetween, placeKey, valueAt } from '@/shared/site/changes';
import { mergeSites } from '@/shared/site/merge-sites';
import { SCHEMAS, sites } from '../support/arbitrary-sites';

const SEEDED = { seed: 20, numRuns: 300 };

test('the changes between two sites turn one into the other, and each knows both values', () => {
  fc.assert(
    fc.property(sites, sites, (before, after) => {
      const changes = changesBetween(SCHEMAS, before, after);
      expect(applyChanges(SCHEMAS, before, changes)).toEqual(after);
      for (const change of changes)
        expect([before, after].map((site) => valueAt(SCHEMAS, site, change))).toEqual([
          change.was,
          change.value,
        ]);
    }),
    SEEDED,
  );
});

test('a merge loses no change of either side without naming a clash at or above it', () => {
  fc.assert(
    fc.property(sites, sites, sites, (base, mine, theirs) => {
      const { site, clashes } = mergeSites(SCHEMAS, base, mine, theirs);
      const hasClash = ({ file, path }) =>
        clashes.some(
          (clash) => clash.file === file && clash.path.every((step, index) => step === path[index]),
        );
      const isLeaf = ({ was, value }) => typeof was !== 'object' && typeof value !== 'object';
      for (const change of changesBetween(SCHEMAS, base, mine).filter(isLeaf))
        expect(valueAt(SCHEMAS, site, change), placeKey(change)).toEqual(change.value);
      for (const change of changesBetween(SCHEMAS, base, theirs).filter(
        (each) => isLeaf(each) && !hasClash(each),
      ))
        expect(valueAt(SCHEMAS, site, change), placeKey(change)).toEqual(change.value);
    }),
    SEEDED,
  );
});

test('edits of different blocks merge, and an edit follows its block when that is moved', () => {
  const pageOf = (...texts) => ({
    'pages/a.json': { title: 'A', blocks: texts.map((html) => ({ type: 'richText', html })) },
  });
  const merge = (mine, theirs) => mergeSites(SCHEMAS, pageOf('a', 'b', 'c'), mine, theirs);
  expect(merge(pageOf('A', 'b', 'c'), pageOf('a', 'b', 'C'))).toEqual({
    site: pageOf('A', 'b', 'C'),
    clashes: [],
  });
  expect(merge(pageOf('A', 'b', 'c'), pageOf('b', 'a', 'c'))).toEqual({
    site: pageOf('b', 'A', 'c'),
    clashes: [],
  });
  expect(merge(pageOf('A', 'b', 'c'), pageOf('b', 'c')).clashes).toMatchObject([{ path: ['blocks'] }]);
});
