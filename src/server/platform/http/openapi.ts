import { type TSchema, Type } from '@sinclair/typebox';
import { pathParameters } from '@/shared/api/call-path';
import { type Endpoint, takesKey } from '@/shared/api/endpoint';
import type { Endpoints } from '@/shared/api/endpoints';
import { hasBody } from '@/shared/api/has-body';
import { JWE } from '@/shared/api/jwe';
import { EVENTS_PATH } from '@/shared/api/live-events';
import { version } from '../../../../package.json';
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

function operation(operationId: string, endpoint: Endpoint): object {
  const { method, path, moduleId, summary, gate, staff, encrypted, formEncoded, response } = endpoint;
  const inPath = pathParameters(path);
  const request = Type.Omit(endpoint.request, inPath);
  const parameters = Object.entries(endpoint.request.properties)
    .filter(([name]) => inPath.includes(name) || !hasBody(method))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: endpoint.request.required?.includes(name) ?? false,
      schema,
    }));
  const key = { name: 'Idempotency-Key', in: 'header', required: true, schema: Type.String() };
  const bodies = {
    [endpoint.multipart ? 'multipart/form-data' : 'application/json']: { schema: request },
    ...(formEncoded && { 'application/x-www-form-urlencoded': { schema: request } }),
    ...(encrypted && { [JWE.contentType]: { schema: Type.String({ description: 'The JSON, as JWE.' }) } }),
  };
  return {
    operationId,
    summary,
    tags: [moduleId],
    'x-gate': gate,
    'x-staff': staff,
    parameters: [
      ...parameters,
      { name: 'Language', in: 'header', schema: Type.String() },
      ...(takesKey(endpoint) ? [key] : []),
    ],
    ...((gate?.audience ?? staff) && { security: [{ token: [] }] }),
    ...(hasBody(method) && { requestBody: { content: bodies } }),
    responses: {
      200: jsonContent(summary, Type.Object({ success: Type.Literal(true), value: response })),
      default: jsonContent('A refusal', Failure),
    },
  };
}

export function openApiDocument(endpoints: Endpoints, features: readonly ServerFeature[]): object {
  const paths: Record<string, object> = {};
  for (const [name, endpoint] of Object.entries<Endpoint>(endpoints)) {
    paths[endpoint.path] = {
      ...paths[endpoint.path],
      [endpoint.method.toLowerCase()]: operation(name, endpoint),
    };
  }
  paths[EVENTS_PATH] = {
    get: {
      summary: "Server-sent events that name what has changed of the member's",
      security: [{ token: [] }],
      responses: { 200: { description: 'The stream', content: { 'text/event-stream': {} } } },
    },
  };
  for (const { openApiPaths } of features) Object.assign(paths, openApiPaths);
  return {
    openapi: '3.1.0',
    info: { title: 'Marquee', version, description: 'The Host header picks the brand.' },
    paths,
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}
