import { type TSchema, Type } from '@sinclair/typebox';
import { jsonContent } from '@/server/platform/http/openapi';
import { oneOf } from '@/shared/schema-parts';

export const BULK_PATH = '/ofrep/v1/evaluate/flags';

const Evaluation = Type.Object({
  key: Type.String(),
  value: Type.Boolean(),
  reason: oneOf(['STATIC']),
  variant: oneOf(['on', 'off']),
});

const Failure = Type.Object({
  key: Type.Optional(Type.String()),
  errorCode: oneOf(['FLAG_NOT_FOUND', 'INVALID_CONTEXT', 'PARSE_ERROR']),
  errorDetails: Type.String(),
});

function operation(summary: string, parameter: object, answer: TSchema, others: object = {}): object {
  return {
    summary,
    tags: ['OpenFeature'],
    parameters: [{ ...parameter, schema: Type.String() }],
    requestBody: jsonContent('Who is asking', Type.Object({ context: Type.Optional(Type.Object({})) })),
    responses: { 200: jsonContent(summary, answer), ...others, default: jsonContent('A refusal', Failure) },
  };
}

export const OPEN_API_PATHS = {
  [BULK_PATH]: {
    post: operation(
      'Every flag',
      { name: 'If-None-Match', in: 'header' },
      Type.Object({ flags: Type.Array(Evaluation) }),
      { 304: { description: 'No flag has changed since that ETag' } },
    ),
  },
  [`${BULK_PATH}/{key}`]: {
    post: operation('One flag', { name: 'key', in: 'path', required: true }, Evaluation),
  },
};
