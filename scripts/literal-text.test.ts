import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { LITERAL_TEXT } from './literal-text.js';

const config = {
  languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
  rules: { 'no-restricted-syntax': ['error', ...LITERAL_TEXT] },
};

test.each([
  ['<p>Hello</p>', 1],
  ['<p>สวัสดีครับ</p>', 1],
  ["<p>{'Hello'}</p>", 1],
  ["<p>{on ? 'Yes' : 'No'}</p>", 2],
  ['<p>{`${count} games`}</p>', 1],
  ['<img alt="A card" />', 1],
  ["<a aria-label={busy && 'Wait'} />", 1],
  ["<p role='status' title={t('a.b')}>{t('a.b')} · {kind === 'day' && 18}+</p>", 0],
])('%s has %i literal texts', (code, count) => {
  expect(new Linter().verify(code, config).map(({ ruleId }) => ruleId)).toEqual(
    Array(count).fill('no-restricted-syntax'),
  );
});
