import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_READ } from '@/shared/api/office-parts';
import { Id } from '@/shared/api/parts';
import { STUDIO } from '@/shared/office/roles';
import type { Situation } from '@/shared/support/situation';
import { STUDIO_API } from './parts';

const SituationOf = Type.Unsafe<Situation>({
  type: 'object',
  description: "A site's public configuration, flags and own parts, for a guest in its default language.",
});

export const settingsEndpoints = {
  draftSituations: {
    ...OFFICE_READ,
    staff: STUDIO,
    takesLong: true,
    path: `${STUDIO_API}/drafts/{id}/situations`,
    summary: 'What it takes to say who gains and loses what, for each brand that a draft reaches',
    request: Type.Object({
      id: Id,
      version: Type.Optional(Type.String({ maxLength: 100, description: 'Only tells answers apart.' })),
      brand: Type.Optional(Type.String({ maxLength: 100, description: 'Just this one of them.' })),
    }),
    response: Type.Array(
      Type.Object({
        id: Type.String(),
        name: Type.String(),
        live: SituationOf,
        draft: Type.Optional({
          ...SituationOf,
          description: 'Absent if the draft has errors for this brand.',
        }),
      }),
    ),
  },
  platformWording: {
    ...OFFICE_READ,
    staff: STUDIO,
    path: `${STUDIO_API}/wording`,
    summary: "The platform's own texts in a language. Empty if it has none",
    request: Type.Object({ language: Type.String({ maxLength: 40 }) }),
    response: Type.Record(Type.String(), Type.String()),
  },
} satisfies Record<string, Endpoint>;
