import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { NOTHING } from '@/shared/api/parts';
import { recordOf } from '@/shared/records';
import { oneOf } from '@/shared/schema-parts';
import { SIGNED_IN } from '@/shared/tenant/gate';
import { FlagTree, Menus, SiteInfoSchema } from './site-info';

export const systemEndpoints = {
  status: {
    method: 'GET',
    path: '/wps/system/status',
    moduleId: 'COMM3',
    summary: "Whether the site is open to this visitor, and the brand's public configuration",
    alwaysAnswers: true,
    request: NOTHING,
    response: Type.Object({
      status: Type.Integer({ description: '0 normal, 1 maintenance, 2 region blocked, 3 address blocked.' }),
      info: SiteInfoSchema,
      location: Type.Object({ ip: Type.String() }),
      maintenance: Type.Boolean(),
      regionRestriction: Type.Boolean(),
    }),
  },
  whitelabel: {
    method: 'GET',
    path: '/wps/system/whitelabel',
    moduleId: 'COMM3',
    summary: 'The flag tree',
    request: NOTHING,
    response: FlagTree,
  },
  domainRoute: {
    method: 'GET',
    path: '/wps/system/domainRoute',
    moduleId: 'COMM3',
    summary: 'The page that this domain opens on, and its affiliate',
    request: NOTHING,
    response: Type.Object({
      domain: Type.String(),
      page: Type.String({ description: '"home", or a path without its first slash, such as "register".' }),
      affiliateCode: Type.Optional(Type.String()),
    }),
  },
  memberMenus: {
    method: 'GET',
    path: '/wps/system/menus',
    moduleId: 'COMM3',
    summary: "The brand's menus for the caller's kind of account. The status has a guest's",
    gate: SIGNED_IN,
    request: NOTHING,
    response: Menus,
  },
  wording: {
    method: 'GET',
    path: '/wps/system/wording',
    moduleId: 'COMM3',
    summary: 'A part of the wording that pages do not carry',
    request: Type.Object({ part: oneOf(['account']) }),
    response: Type.Record(Type.String(), Type.String()),
  },
  encryptionKey: {
    method: 'GET',
    path: '/wps/system/encryptionKey',
    moduleId: 'COMM3',
    summary: 'The public key that encrypted bodies are sealed to, as a JWK',
    request: NOTHING,
    response: Type.Object(recordOf(['kty', 'crv', 'x', 'y', 'kid', 'alg', 'use'], () => Type.String())),
  },
} satisfies Record<string, Endpoint>;
