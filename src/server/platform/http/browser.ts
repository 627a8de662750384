import { parse, serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SIGNED_IN_COOKIE } from '@/shared/storage-keys';

/** No cookie authorises a call by itself: it is exchanged for a token, or it remembers the device. */
type CookieName = 'session' | 'device' | 'captcha' | typeof SIGNED_IN_COOKIE;

/** The program on the other end of a call. */
export interface Browser {
  userAgent: string;
  cookie(name: CookieName): string | undefined;
  /** Without a life it lasts until the browser closes; a life of 0 removes it. */
  setCookie(name: CookieName, value: string, lifeMs?: number): void;
}

/** For calls made in process, such as while a page is rendered. */
export const NO_BROWSER: Browser = { userAgent: '', cookie: () => undefined, setCookie: () => undefined };

export function browserOf(request: FastifyRequest, reply: FastifyReply): Browser {
  const cookies = parse(request.headers.cookie ?? '');
  const sent = new Map<CookieName, string>();
  return {
    userAgent: request.headers['user-agent'] ?? '',
    cookie: (name) => cookies[name] || undefined,
    setCookie(name, value, lifeMs) {
      cookies[name] = value;
      const isHint = name === SIGNED_IN_COOKIE;
      const header = serialize(name, value, {
        path: isHint ? '/' : '/wps',
        httpOnly: !isHint,
        sameSite: isHint ? 'lax' : 'strict',
        secure: request.visit.protocol === 'https',
        maxAge: lifeMs === undefined ? undefined : Math.floor(lifeMs / 1000),
      });
      void reply.removeHeader('set-cookie').header('set-cookie', [...sent.set(name, header).values()]);
    },
  };
}
