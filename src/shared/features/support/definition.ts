import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_API, OFFICE_READ } from '@/shared/api/office-parts';
import type { Situation } from '@/shared/support/situation';

export const endpoints = {
  readSupportCode: {
    ...OFFICE_READ,
    path: `${OFFICE_API}/supportCode`,
    summary: "What a support code's player saw. It changes nothing",
    request: Type.Object({ code: Type.String({ maxLength: 2000 }) }),
    response: Type.Object({
      state: Type.Object({
        revision: Type.String(),
        language: Type.String(),
        mode: Type.String(),
        route: Type.String(),
      }),
      situation: Type.Unsafe<Situation>(Type.Object({})),
      caveats: Type.Array(Type.String()),
    }),
  },
} satisfies Record<string, Endpoint>;

export const officeErrors = {
  support_code_unusable: '{0}',
};
