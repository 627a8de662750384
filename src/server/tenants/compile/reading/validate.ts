import { Ajv, type DefinedError } from 'ajv';
import { nearest, suggest } from '@/shared/suggest';
import { type JsonPath, MAX_PROBLEMS, quote } from '@/shared/tenant/findings';
import { type SchemaNode, variantNames } from '@/shared/tenant/schemas/schema-node';

export interface Violation {
  path: JsonPath;
  message: string;
}

/** Every command waits for these schemas to compile, and optimising the generated code is much of that time. */
const OPTIONS = {
  verbose: true,
  strict: false,
  discriminator: true,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
};

const [firstErrorAjv, allErrorsAjv] = [new Ajv(OPTIONS), new Ajv({ ...OPTIONS, allErrors: true })];

/** Listing every error takes quadratic time, so only the first is reported for a value with more characters than this. */
const MAX_LENGTH_FOR_EVERY_ERROR = 200_000;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  boolean: '"1" or "0" (or true or false)',
  integer: 'a whole number',
  string: 'a text in quotes',
  object: 'settings in { }',
  array: 'a list in [ ]',
};

function pathOf({ instancePath }: DefinedError): JsonPath {
  return instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')));
}

function keysOf(error: DefinedError): string[] {
  return Object.keys((error.parentSchema as SchemaNode).properties ?? {});
}

function describeExcess(value: string | unknown[], limit: number): string {
  const { length } = [...value];
  const unit = Array.isArray(value) ? 'items' : 'characters';
  return `it has ${length} ${unit}, and the limit is ${limit}. Remove ${length - limit}.`;
}

function rangeOf({ minimum, maximum }: SchemaNode): string | undefined {
  if (minimum === undefined) return undefined;
  return `Write a number from ${minimum} ${maximum === undefined ? 'up' : `to ${maximum}`}.`;
}

function describe(error: DefinedError): Violation {
  const path = pathOf(error);
  const schema = error.parentSchema as SchemaNode;
  const found = quote(error.data);
  const hint = (written: string, choices: string[]): string =>
    suggest(written, choices) || (schema.errorMessage ? ` ${schema.errorMessage}` : '');
  if (schema['x-secret']) {
    return {
      path,
      message: 'a secret is never written in a folder. Give either {"env": "NAME"} or {"file": "/path"}.',
    };
  }
  if (error.keyword === 'additionalProperties') {
    const key = error.params.additionalProperty;
    return { path: [...path, key], message: `unknown key.${hint(key, keysOf(error))}` };
  }
  if (error.keyword === 'required') {
    const key = error.params.missingProperty;
    const meaning = schema.properties?.[key]?.description;
    return { path: [...path, key], message: `missing. Add it${meaning ? `: ${meaning}` : '.'}` };
  }
  if (error.keyword === 'discriminator') {
    const { tag, tagValue } = error.params;
    const [name, names] = [String(tagValue), variantNames(schema).map(String)];
    return {
      path: [...path, tag],
      message: `${quote(name)} is not one of the choices.${suggest(name, names)}`,
    };
  }
  if (error.keyword === 'enum') {
    const choices = error.params.allowedValues.map(String);
    return { path, message: `${found} is not one of the choices.${hint(String(error.data), choices)}` };
  }
  if (error.keyword === 'type') {
    const expected = [schema.type ?? []].flat().map((type) => TYPE_NAMES[type] ?? type);
    return { path, message: `expected ${expected.join(' or ')}, but found ${found}.` };
  }
  if (error.keyword === 'minLength' || error.keyword === 'minItems')
    return { path, message: 'it is empty. Fill it in.' };
  if (error.keyword === 'maxItems' || error.keyword === 'maxLength')
    return { path, message: describeExcess(error.data as string | unknown[], error.params.limit) };
  const advice =
    error.keyword === 'pattern' ? schema.patternErrorMessage : (schema.errorMessage ?? rangeOf(schema));
  const rule = error.message?.replace('NOT', 'not');
  return { path, message: advice ? `${found} is not accepted. ${advice}` : `${found} ${rule}.` };
}

/** What is wrong with a normalised value. A misspelt key is one mistake, not an unknown key and a missing one. */
export function validate(schema: SchemaNode, value: unknown): Violation[] {
  if (firstErrorAjv.validate(schema, value)) return [];
  const ajv = JSON.stringify(value).length > MAX_LENGTH_FOR_EVERY_ERROR ? firstErrorAjv : allErrorsAjv;
  ajv.validate(schema, value);
  const errors = (ajv.errors as DefinedError[]).slice(0, MAX_PROBLEMS + 1);
  const meant = new Set(
    errors.flatMap((error) =>
      error.keyword === 'additionalProperties'
        ? `${error.instancePath}/${nearest(error.params.additionalProperty, keysOf(error))}`
        : [],
    ),
  );
  return errors
    .filter(
      (error) =>
        error.keyword !== 'required' || !meant.has(`${error.instancePath}/${error.params.missingProperty}`),
    )
    .map(describe);
}
