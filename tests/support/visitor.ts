import { randomUUID } from 'node:crypto';
import { Ajv } from 'ajv';
import { fillPath } from '@/shared/api/call-path';
import { takesKey } from '@/shared/api/endpoint';
import { hasBody } from '@/shared/api/has-body';
import { ENDPOINTS } from '@/shared/app/definitions';
import { rowsOf } from './database';
import { flag, identity } from './folders';
import { startServer } from './server';

const ajv = new Ajv({ strict: false });

export const PASSWORD = 'Correct-horse-7';
export const PHONE = { mobileNum: '0912345678', countryDialingCode: '84' };
export const MINUTE_MS = 60_000;

/** Every way to register and sign in that is off by default. */
export const EVERY_WAY = {
  MOBILENUMREG3: 1,
  REGMOBVERF3: 1,
  ONECLICKREG3: 1,
  MOBILEVERCODELOGIN3: 1,
  CHNGPASSVERIF3: 1,
};

/** A brand's files. Its bot check is off unless `operations` says otherwise. */
export function brand(id, { flags = {}, accounts, operations, register, tenant, files } = {}) {
  return {
    'tenant.json': identity(id, tenant),
    'whitelabel.json': Object.entries(flags).map(([name, enabled]) => flag(name, String(enabled))),
    'operations.json': { botCheck: { provider: 'none' }, accounts, ...operations },
    'register.json': register,
    ...files,
  };
}

/** One browser at one address. It keeps its cookies, and the token of its last sign-in. */
export function visitor(node, { host = 'demo.example', ip = '198.51.100.7', token } = {}) {
  const self = {
    node,
    ip,
    token,
    cookies: {},
    async call(name, input = {}, headers = {}) {
      const { method, path } = ENDPOINTS[name];
      const [url, rest] =
        path.includes('{') && typeof input === 'object'
          ? fillPath(path, input)
          : [path.replace(/{\w+}/, 'x'), input];
      const reply = await self.node.app.inject({
        method,
        url,
        remoteAddress: self.ip,
        cookies: self.cookies,
        headers: {
          host,
          ...(takesKey(ENDPOINTS[name]) && { 'idempotency-key': randomUUID() }),
          ...(self.token && { authorization: `Bearer ${self.token}` }),
          ...headers,
        },
        [hasBody(method) ? 'payload' : 'query']: rest,
      });
      for (const { name, value } of reply.cookies) self.cookies[name] = value;
      const body = reply.json();
      if (body.success && !ajv.validate(ENDPOINTS[name].response, body.value))
        throw new Error(`${name} does not answer in its published shape: ${ajv.errorsText()}`);
      self.token = body.value?.token ?? self.token;
      return { status: reply.statusCode, ...body, setCookies: reply.cookies };
    },
    /** "ok", or the error code. */
    outcome: async (...request) => (await self.call(...request)).errorCode ?? 'ok',
    register: (username, more) =>
      self.call('register', {
        username,
        password: PASSWORD,
        confirmPassword: PASSWORD,
        termsAccepted: true,
        ...more,
      }),
    login(username, password = PASSWORD, more = {}) {
      self.token = undefined;
      return self.call('login', { username, password, type: 'username', ...more });
    },
  };
  return self;
}

/** A sandbox server with the brand `demo`, and a first visitor. */
export async function startBrand(settings, otherBrands = {}) {
  const server = await startServer({ demo: brand('demo', settings), ...otherBrands }, { sandbox: true });
  const outbox = async (host = 'demo.example') => server.value(host, '/sandbox/outbox');
  return {
    ...server,
    outbox,
    player: visitor(server),
    stranger: (ip = '203.0.113.9') => visitor(server, { ip }),
    lastCode: async (host) => /\d{6}/.exec((await outbox(host))[0].text)[0],
    members: () => rowsOf(server.db, 'select * from members order by account'),
    change: (changed) => server.edit('demo', brand('demo', changed)),
  };
}
