import { Type as T } from '@sinclair/typebox';
import { expect, test } from 'vitest';
import { apiBreaks } from '../support/api-breaks';

const json = (schema) => ({ content: { 'application/json': { schema } } });
const documentOf = (operation) => ({ paths: { '/a': { post: { responses: {}, ...operation } } } });
const taking = (fields) => documentOf({ requestBody: json(T.Object(fields)) });
const giving = (fields) => documentOf({ responses: { 200: json(T.Object(fields)) } });
const oneOf = (...values) => T.Union(values.map((value) => T.Literal(value)));
const [text, maybeText] = [T.String(), T.Optional(T.String())];

test.each([
  ['POST /a is gone', taking({}), { paths: {} }],
  ['POST /a now needs a token', documentOf({}), documentOf({ security: [{ token: [] }] })],
  [
    'POST /a parameters.header:Key is now required',
    documentOf({}),
    documentOf({ parameters: [{ name: 'Key', in: 'header', required: true, schema: text }] }),
  ],
  ['POST /a body.x is gone', taking({ x: maybeText }), taking({})],
  ['POST /a body.x is now required', taking({}), taking({ x: text })],
  ['POST /a body.x takes less than it did', taking({ x: text }), taking({ x: T.String({ maxLength: 9 }) })],
  ['POST /a body.x takes less than it did', taking({ x: oneOf('a', 'b') }), taking({ x: oneOf('a', 'c') })],
  ['POST /a 200.x is gone', giving({ x: text }), giving({})],
  ['POST /a 200.x is now optional', giving({ x: text }), giving({ x: maybeText })],
  ['POST /a 200.x changed its type', giving({ x: text }), giving({ x: T.Union([text, T.Null()]) })],
  ['POST /a 200.x[] changed its type', giving({ x: T.Array(text) }), giving({ x: T.Array(T.Number()) })],
])('the comparison of two OpenAPI documents finds that %s', (found, released, current) => {
  expect(apiBreaks(released, current)).toEqual([found]);
});

test('it lets a request ask for less, and a reply give more', () => {
  expect([
    apiBreaks(
      taking({ x: oneOf('a'), y: T.Integer() }),
      taking({ x: maybeText, y: T.Number(), z: maybeText }),
    ),
    apiBreaks(giving({ x: maybeText, y: oneOf('a') }), giving({ x: text, y: oneOf('a', 'b'), z: text })),
  ]).toEqual([[], []]);
});
