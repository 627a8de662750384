import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { Section } from '@/shared/api/parts';
import { INFO_PAGES_GATE } from './gates';

export const infoEndpoints = {
  infoPages: {
    method: 'GET',
    path: '/wps/system/pages',
    moduleId: 'INFOPAGES3',
    summary: 'The sponsor and description pages',
    gate: INFO_PAGES_GATE,
    request: Type.Object({}),
    response: Type.Object({ sponsor: Type.Array(Section), description: Type.Array(Section) }),
  },
} satisfies Record<string, Endpoint>;
