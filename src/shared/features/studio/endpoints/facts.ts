import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_READ } from '@/shared/api/office-parts';
import type { RegisterBasis } from '@/shared/features/accounts/register-rules';
import { STUDIO } from '@/shared/office/roles';
import { SITE, STUDIO_API } from './parts';

export const factEndpoints = {
  studioFacts: {
    ...OFFICE_READ,
    staff: STUDIO,
    path: `${STUDIO_API}/facts`,
    summary: "What a brand's pictures, menus and registration form depend on, outside the site files",
    request: Type.Object(SITE),
    response: Type.Object({
      gamePictures: Type.Array(Type.String(), { description: 'The assets that the game catalogue names.' }),
      categories: Type.Array(Type.String(), {
        description: 'The paths of the categories that have games, in order.',
      }),
      headings: Type.Record(Type.String(), Type.Record(Type.String(), Type.String()), {
        description: "The headings of the menus' usual groups, by wording key and then by language.",
      }),
      register: Type.Unsafe<RegisterBasis>({ type: 'object' }),
    }),
  },
} satisfies Record<string, Endpoint>;
