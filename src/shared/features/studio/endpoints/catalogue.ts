import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_READ } from '@/shared/api/office-parts';
import { STUDIO } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';
import { STUDIO_API } from './parts';

const CATALOGUE_LISTS = ['games', 'vendors', 'tags'] as const;

export const catalogueEndpoints = {
  catalogueChoices: {
    ...OFFICE_READ,
    staff: STUDIO,
    path: `${STUDIO_API}/catalogue`,
    summary: "The first of the brand's games, vendors or tags that match, for a block to pick from",
    request: Type.Object({
      list: Type.Optional(oneOf(CATALOGUE_LISTS, { description: 'Defaults to "games".' })),
      search: Type.Optional(Type.String({ maxLength: 100, description: 'Part of a name.' })),
      value: Type.Optional(Type.String({ maxLength: 255, description: 'Only the one with this code.' })),
    }),
    response: Type.Array(
      Type.Object({ value: Type.String(), label: Type.String(), detail: Type.Optional(Type.String()) }),
    ),
  },
} satisfies Record<string, Endpoint>;
