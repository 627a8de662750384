import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { NOTHING } from '@/shared/api/parts';
import { oneOf } from '@/shared/schema-parts';
import { SANDBOX } from '@/shared/tenant/gate';

export const endpoints = {
  outbox: {
    method: 'GET',
    path: '/sandbox/outbox',
    moduleId: 'COMM3',
    summary: "The brand's last 200 SMS and e-mails, newest first",
    gate: SANDBOX,
    passive: true,
    request: NOTHING,
    response: Type.Array(
      Type.Object({
        channel: oneOf(['sms', 'email']),
        to: Type.String(),
        subject: Type.Optional(Type.String()),
        text: Type.String(),
        sentDateStr: Type.String(),
      }),
    ),
  },
} satisfies Record<string, Endpoint>;
