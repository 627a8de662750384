import type { FastifyInstance } from 'fastify';

export interface OutgoingRequest {
  method: 'GET' | 'POST';
  headers: Record<string, string>;
  body?: string;
}

/** An HTTP request to this server, which is where the sandbox's stand-ins for outside services are. */
export type SelfRequest = (host: string, path: string, request: OutgoingRequest) => Promise<Response>;

/** It passes every hook and route, and needs no socket, so it works behind any proxy and on any address. */
export function selfRequestTo(app: FastifyInstance): SelfRequest {
  return async (host, url, { method, headers, body }) => {
    const reply = await app.inject({ method, url, headers: { ...headers, host }, payload: body });
    return new Response(reply.payload, { status: reply.statusCode });
  };
}
