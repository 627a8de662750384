import { type TSchema, Type } from '@sinclair/typebox';
import { version } from '../../../../package.json';
import type { Endpoint } from '../../../shared/api/endpoint';
import { ENDPOINTS } from '../../../shared/api/endpoints';
import { hasBody } from '../../../shared/api/has-body';
import { JWE } from '../../../shared/api/jwe';
import type { ServerFeature } from './feature';

const Failure = Type.Object({
  success: Type.Literal(false),
  errorCode: Type.String(),
  message: Type.String({ description: "In the caller's language." }),
  value: Type.Optional(Type.Unknown()),
});

export function jsonContent(description: string, schema: TSchema): object {
  return { description, content: { 'application/json': { schema } } };
}

function operation(
  operationId: string,
  { method, moduleId, summary, gate, encrypted, formEncoded, request, response }: Endpoint,
): object {
  const query = Object.entries(hasBody(method) ? {} : request.properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: request.required?.includes(name) ?? false,
    schema,
  }));
  const bodies = {
    'application/json': { schema: request },
    ...(formEncoded && { 'application/x-www-form-urlencoded': { schema: request } }),
    ...(encrypted && { [JWE.contentType]: { schema: Type.String({ description: 'The JSON, as JWE.' }) } }),
  };
  return {
    operationId,
    summary,
    tags: [moduleId],
    'x-gate': gate,
    parameters: [...query, { name: 'Language', in: 'header', schema: Type.String() }],
    ...(gate?.audience && { security: [{ token: [] }] }),
    ...(hasBody(method) && { requestBody: { content: bodies } }),
    responses: {
      200: jsonContent(summary, Type.Object({ success: Type.Literal(true), value: response })),
      default: jsonContent('A refusal', Failure),
    },
  };
}

export function openApiDocument(features: readonly ServerFeature[]): object {
  const paths: Record<string, object> = {};
  for (const [name, endpoint] of Object.entries<Endpoint>(ENDPOINTS)) {
    paths[endpoint.path] = {
      ...paths[endpoint.path],
      [endpoint.method.toLowerCase()]: operation(name, endpoint),
    };
  }
  for (const { openApiPaths } of features) Object.assign(paths, openApiPaths);
  return {
    openapi: '3.1.0',
    info: { title: 'Marquee', version, description: 'The Host header picks the brand.' },
    paths,
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}
