import { type Static, Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { AUDIENCES } from '../gate';
import { SCHEDULE } from './content-parts';
import { stringOf } from './parts';

export const When = closedObject(
  {
    audience: Type.Optional(
      Type.Array(oneOf(AUDIENCES), { description: 'The kinds of visitor that see it.', minItems: 1 }),
    ),
    flags: Type.Optional(
      Type.Array(stringOf('flagId', 'A flag id.'), { description: 'Flags that must all be on.' }),
    ),
    languages: Type.Optional(
      Type.Array(stringOf('language', 'A language tag. "pt" includes "pt-BR".'), {
        description: 'The languages that it is shown in.',
        minItems: 1,
      }),
    ),
    ...SCHEDULE,
  },
  { description: 'When it is shown. Every part that is given must hold.' },
);

export type When = Static<typeof When>;
