import { Type } from '@sinclair/typebox';
import { expect, test } from 'vitest';
import { assembleDefinitions } from './assemble';

const flag = (parent?) => ({ parent, default: true, meaning: 'A flag' });

test.each([
  ['flags', { QUIZ3: flag() }, 'QUIZ3'],
  ['settings', { hasQuiz: { test: () => true } }, 'hasQuiz'],
  ['files', { 'content/quiz.json': Type.Object({}) }, 'content/quiz.json'],
  ['endpoints', { quiz: {} }, 'quiz'],
])('two features cannot declare one name in their %s', (part, declared, name) => {
  expect(() => assembleDefinitions({ first: { [part]: declared }, second: { [part]: declared } })).toThrow(
    `Both first and second declare "${name}" in their ${part}`,
  );
});

test.each([
  ['files', { 'tenant.json': Type.Object({}) }],
  ['operations', { regions: Type.Object({}) }],
])("a feature cannot replace one of the core's %s", (part, declared) => {
  expect(() => assembleDefinitions({ quiz: { [part]: declared } })).toThrow('Both the core and quiz declare');
});

test('a flag follows its parent, whichever feature is listed first', () => {
  const { flags } = assembleDefinitions({
    quiz: { flags: { QUIZ3: flag('FUN3') } },
    fun: { flags: { FUN3: flag() } },
  });
  expect(Object.keys(flags)).toEqual(['FUN3', 'QUIZ3']);
});

test('a flag whose parent is missing, or is below it, is refused', () => {
  expect(() => assembleDefinitions({ quiz: { flags: { QUIZ3: flag('FUN3') } } })).toThrow(
    'QUIZ3 has the parent FUN3',
  );
  expect(() => assembleDefinitions({ quiz: { flags: { A3: flag('B3'), B3: flag('A3') } } })).toThrow(
    'A3 has the parent B3',
  );
});

test("the default landing page has every feature's blocks, by their order", () => {
  const block = (...landing) => ({ description: 'A block', properties: {}, byDefault: { landing } });
  const { defaultLayout } = assembleDefinitions({
    games: { blocks: { rail: block({ order: 10, category: 'RNG' }, { order: 30, category: 'LIVE' }) } },
    quiz: { blocks: { quiz: block({ order: 20 }), unlisted: block() } },
  });
  expect(defaultLayout.landing).toEqual([
    { type: 'rail', category: 'RNG' },
    { type: 'quiz' },
    { type: 'rail', category: 'LIVE' },
  ]);
  expect(defaultLayout.lottoLanding).toEqual([]);
});

test.each([
  [
    { files: { 'content/quiz.json': Type.Array(Type.Object({ question: Type.String() })) } },
    'content/quiz.json',
  ],
  [{ operations: { quiz: Type.Object({ prize: Type.String() }) } }, 'operations.json'],
])('a schema that would accept a misspelt key is refused', (quiz, file) => {
  expect(() => assembleDefinitions({ quiz }, [])).toThrow(
    `The schema of ${file} has an object that accepts unknown keys`,
  );
});
