import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { OFFICE_READ } from '@/shared/api/office-parts';
import { STUDIO } from '@/shared/office/roles';
import { MAX_MEDIA_BYTES } from '@/shared/site/asset-kinds';
import { SITE, STUDIO_API } from './parts';

const StoredFile = Type.Object({
  key: Type.String({
    description: 'The value of `assets/<name>` in a draft. It is served at /brand/files/<key>.',
  }),
  bytes: Type.Integer(),
  width: Type.Optional(Type.Integer({ description: 'Of a picture, upright, in pixels.' })),
  height: Type.Optional(Type.Integer()),
  warning: Type.Optional(Type.String()),
});
export type StoredFile = Static<typeof StoredFile>;

export const fileEndpoints = {
  uploadStudioFile: {
    ...OFFICE_READ,
    staff: STUDIO,
    method: 'POST',
    path: `${STUDIO_API}/files`,
    summary: 'Store a picture, font, video or captions file for drafts to use. A repeat gives the same key',
    multipart: true,
    maxFileBytes: MAX_MEDIA_BYTES,
    takesLong: true,
    request: Type.Object({
      ...SITE,
      name: Type.String({
        maxLength: 1000,
        description: "The file's name, whose extension says what it is.",
      }),
      file: Type.Array(
        Type.Unsafe<Blob>({ 'x-upload': true, description: 'Up to 25 MB, or 5 MB for a font or captions.' }),
        { minItems: 1, maxItems: 1 },
      ),
    }),
    response: StoredFile,
  },
  studioFile: {
    ...OFFICE_READ,
    staff: STUDIO,
    path: `${STUDIO_API}/files/{key}`,
    summary: "The size of one of the brand's stored files",
    request: Type.Object({ key: Type.String({ maxLength: 64 }) }),
    response: StoredFile,
  },
} satisfies Record<string, Endpoint>;
