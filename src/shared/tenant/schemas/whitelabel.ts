import { type TSchema, Type } from '@sinclair/typebox';
import { closedObject } from '@/shared/schema-parts';
import type { FlagDeclarations } from '../flags';
import { stringOf } from './parts';

export interface FlagNode {
  modId: string;
  enabled: boolean;
  childrenNodes?: FlagNode[];
}

const nodeReference = Type.Unsafe<FlagNode>({ $ref: '#/definitions/node' });

export function whitelabelSchema(flags: FlagDeclarations): TSchema {
  return Type.Array(nodeReference, {
    description: 'The flag tree: one node or a list of them. Unlisted flags take the platform default.',
    definitions: {
      node: closedObject({
        modId: stringOf('flagId', "The flag's id.", { examples: Object.keys(flags) }),
        enabled: Type.Boolean({ description: '"1" for on, "0" for off. Off also turns off every child.' }),
        childrenNodes: Type.Optional(
          Type.Array(nodeReference, { description: 'Flags that depend on this one.' }),
        ),
      }),
    },
  });
}
