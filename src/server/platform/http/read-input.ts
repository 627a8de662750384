import type { TObject } from '@sinclair/typebox';
import { Ajv, type DefinedError } from 'ajv';
import { isPlainObject, type SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { plainProblem, UNREADABLE_TEXT } from './plain-problems';
import { Refusal } from './refusal';

const ajv = new Ajv({ strict: false, verbose: true });

/** A query string has only text: reads numbers, booleans, choices and lists of one from it, and drops blanks and unlisted parameters. */
export function fromQuery(schema: SchemaNode, query: unknown): Record<string, unknown> {
  const given = isPlainObject(query) ? query : {};
  return Object.fromEntries(
    Object.entries(schema.properties ?? {}).flatMap(([key, { type, enum: choices }]) => {
      const value = given[key];
      if (typeof value !== 'string') return value === undefined ? [] : [[key, value]];
      const text = value.trim();
      if (text === '') return [];
      if (type === 'array') return [[key, [text]]];
      if (type === 'integer' && /^-?\d+$/.test(text)) return [[key, Number(text)]];
      if (type === 'boolean' && /^(true|false)$/.test(text)) return [[key, text === 'true']];
      return [[key, choices?.find((choice) => String(choice).toLowerCase() === text.toLowerCase()) ?? text]];
    }),
  );
}

type Refuse = (refusal: Refusal, field: string, plainly: string) => never;

/** PostgreSQL cannot store a NUL or half of a surrogate pair, and nobody types one. */
function refuseUnstorable(schema: SchemaNode, value: unknown, field: string, refuse: Refuse): void {
  if (schema['x-upload'] && !(value instanceof Blob))
    throw new Refusal(400, 'invalid_field', { 0: field, 1: 'must be a file, sent as multipart/form-data' });
  if (typeof value === 'string' && /[\0\p{Cs}]/u.test(value))
    refuse(new Refusal(400, 'unreadable_text', { 0: field }), field, UNREADABLE_TEXT);
  if (Array.isArray(value))
    for (const item of value) refuseUnstorable(schema.items ?? {}, item, field, refuse);
  if (!isPlainObject(value)) return;
  for (const [key, property] of Object.entries(schema.properties ?? {}))
    refuseUnstorable(property, value[key], key, refuse);
}

function fieldOf(error: DefinedError): string {
  return error.keyword === 'required' ? error.params.missingProperty : error.instancePath.slice(1) || 'body';
}

function refusalOf(error: DefinedError): Refusal {
  if (error.keyword === 'required') return new Refusal(400, 'missing_field', { 0: fieldOf(error) });
  const choices = error.keyword === 'enum' ? `: ${error.params.allowedValues.join(', ')}` : '';
  return new Refusal(400, 'invalid_field', {
    0: fieldOf(error),
    1:
      (error.keyword === 'pattern' && (error.parentSchema as SchemaNode).patternErrorMessage) ||
      `${error.message}${choices}`,
  });
}

/** A program is told which rule it broke. Staff are told what to do, under the field. */
export function checkInput(schema: TObject, input: unknown, { forStaff = false } = {}): void {
  // Forms send null for a field that was left empty.
  if (isPlainObject(input)) for (const key in input) if (input[key] === null) input[key] = undefined;
  const refuse: Refuse = (refusal, field, plainly) => {
    throw forStaff ? refusal.about(field).withStaffMessage(plainly) : refusal;
  };
  const check = ajv.compile(schema);
  if (check(input)) return refuseUnstorable(schema, input, 'body', refuse);
  const [error] = check.errors as [DefinedError];
  refuse(refusalOf(error), fieldOf(error), plainProblem(error));
}
