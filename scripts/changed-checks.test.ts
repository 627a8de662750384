import { expect, test } from 'vitest';
import { checksFor } from './changed-checks.js';

const FILES = [
  'src/shared/digits.ts',
  'src/shared/digits.test.ts',
  'tests/e2e/wallet.test.ts',
  'docs/money.md',
];

function filesByCheck(files) {
  const { statics, tests } = checksFor(files);
  return Object.fromEntries(
    [...statics, ...tests].map(([name, command]) => [name, command.filter((word) => files.includes(word))]),
  );
}

test('each check is given the changed files of its kind', () => {
  const [source, unitTest, browserTest] = FILES;
  expect(filesByCheck(FILES)).toEqual({
    Types: [],
    Lint: [source, unitTest, browserTest],
    'Lint with types': [source],
    Format: FILES,
    'Import rules': [source],
    'Tests that import them': [source],
    'Changed tests': [unitTest],
    'Changed browser tests': [browserTest],
  });
});

test('a check with no file of its kind is left out, since it would read the whole project', () => {
  expect(filesByCheck(['docs/money.md'])).toEqual({ Types: [], Format: ['docs/money.md'] });
});
