import { type Static, Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { AUDIENCES } from '../gate';
import { SCHEDULE } from './content-parts';
import { labelled } from './labelled';
import { stringOf } from './parts';

export const When = closedObject(
  {
    audience: labelled(
      'Visitors',
      Type.Optional(
        Type.Array(
          oneOf(AUDIENCES, {
            'x-labels': { guest: 'Guests', trial: 'Trial players', member: 'Members', agent: 'Agents' },
          }),
          { description: 'The kinds of visitor that see it.', minItems: 1 },
        ),
      ),
      { help: 'With none chosen, everyone sees it.' },
    ),
    flags: labelled(
      'Features',
      Type.Optional(
        Type.Array(stringOf('flagId', 'A flag id.'), { description: 'Flags that must all be on.' }),
      ),
      { help: 'It shows only while all of these are on.' },
    ),
    languages: labelled(
      'Languages',
      Type.Optional(
        Type.Array(stringOf('language', 'A language tag. "pt" includes "pt-BR".'), {
          description: 'The languages that it is shown in.',
          minItems: 1,
        }),
      ),
      { help: 'With none chosen, it shows in every language.' },
    ),
    ...SCHEDULE,
  },
  {
    description: 'When it is shown. Every part that is given must hold.',
    'x-form': { help: '', empty: 'Everyone, always' },
  },
);

export type When = Static<typeof When>;
