const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];

/** A schema as a list of schemas that have one type or one value each. */
function choicesOf(schema) {
  if (schema.anyOf) return schema.anyOf.flatMap(choicesOf);
  if (schema.allOf) {
    const properties = Object.assign({}, ...schema.allOf.map((part) => part.properties));
    return [{ type: 'object', properties, required: schema.allOf.flatMap((part) => part.required ?? []) }];
  }
  if (schema.enum) return schema.enum.map((value) => ({ type: schema.type, const: value }));
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

/**
 * Why a reader may not take what a writer sends. A request is written by the old program and read by the new server, and a reply
 * the other way about. A reply may gain fields and values; a request may gain optional fields.
 */
function misfits(written, read, place, isReply) {
  return choicesOf(written).flatMap((sent) => {
    const tries = choicesOf(read).map((taken) => misfitsOfChoice(sent, taken, place, isReply));
    return tries.sort((a, b) => a.length - b.length)[0];
  });
}

function misfitsOfChoice(sent, taken, place, isReply) {
  const isWider = taken.type === undefined || (taken.type === 'number' && sent.type === 'integer');
  if (sent.type !== taken.type && !isWider) return [`${place} changed its type`];
  const isNarrower =
    ('const' in taken && taken.const !== sent.const) ||
    (taken.pattern && taken.pattern !== sent.pattern) ||
    LOWER_BOUNDS.some((bound) => taken[bound] > (sent[bound] ?? -Infinity)) ||
    UPPER_BOUNDS.some((bound) => taken[bound] < (sent[bound] ?? Infinity));
  if (isNarrower && !isReply) return [`${place} takes less than it did`];

  const [before, after] = isReply ? [taken, sent] : [sent, taken];
  const within = (part, name) => misfits(part(sent), part(taken) ?? {}, `${place}${name}`, isReply);
  return [
    ...Object.keys(before.properties ?? {}).flatMap((name) =>
      after.properties?.[name]
        ? within((schema) => schema.properties[name], `.${name}`)
        : [`${place}.${name} is gone`],
    ),
    ...(taken.required ?? [])
      .filter((name) => sent.required?.includes(name) !== true && after.properties?.[name])
      .map((name) => `${place}.${name} is now ${isReply ? 'optional' : 'required'}`),
    ...(sent.items ? within((schema) => schema.items, '[]') : []),
    ...Object.keys(sent.patternProperties ?? {}).flatMap((pattern) =>
      within((schema) => schema.patternProperties?.[pattern], '.*'),
    ),
  ];
}

function parametersOf({ parameters = [] }) {
  const nameOf = (parameter) => `${parameter.in}:${parameter.name}`;
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((each) => [nameOf(each), each.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function contentBreaks(before, after, place, isReply) {
  return Object.entries(before?.content ?? {}).flatMap(([type, { schema = {} }]) => {
    if (!after?.content?.[type]) return [`${place} as ${type} is gone`];
    const schemas = [schema, after.content[type].schema ?? {}];
    return misfits(...(isReply ? schemas.reverse() : schemas), place, isReply);
  });
}

/** What would break a program that was written against the first OpenAPI document, if it met the second. */
export function apiBreaks(released, current) {
  const breaks = Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) => {
      const [place, after] = [`${method.toUpperCase()} ${path}`, current.paths[path]?.[method]];
      if (!after) return [`${place} is gone`];
      return [
        ...(before.operationId === after.operationId ? [] : [`${place} changed its id`]),
        ...(after.security && !before.security ? [`${place} now needs a token`] : []),
        ...misfits(parametersOf(before), parametersOf(after), `${place} parameters`, false),
        ...contentBreaks(before.requestBody, after.requestBody, `${place} body`, false),
        ...Object.entries(before.responses).flatMap(([status, reply]) =>
          contentBreaks(reply, after.responses[status], `${place} ${status}`, true),
        ),
      ];
    }),
  );
  return [...new Set(breaks)];
}
