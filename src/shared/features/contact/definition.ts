import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';

export const endpoints = {
  checkContact: {
    method: 'GET',
    path: '/wps/system/contacts/check',
    moduleId: 'COMM3',
    summary: "Whether a handle, phone number, e-mail address or link is the brand's own",
    request: Type.Object({ contact: Type.String({ minLength: 1, maxLength: 300 }) }),
    response: Type.Object({ official: Type.Boolean() }),
  },
} satisfies Record<string, Endpoint>;
