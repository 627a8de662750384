import { Type } from '@sinclair/typebox';
import { recordOf } from '@/shared/records';
import { closedObject } from '@/shared/schema-parts';
import { stringOf } from '@/shared/tenant/schemas/parts';
import { CONTRACT_KINDS } from './kinds';

export const AgentSettings = closedObject(
  {
    activeMinValidBet: Type.Optional(
      closedObject(
        recordOf(CONTRACT_KINDS, () => Type.Optional(stringOf('amount', 'An amount, such as "10.00".'))),
        {
          description:
            'The valid bets in one period that make a member active, by kind of contract. Defaults to any.',
        },
      ),
    ),
    sampleTeam: Type.Optional(
      Type.Boolean({ description: 'With --sandbox, give demoagent a team that has played for 30 days.' }),
    ),
  },
  { description: 'Agents and their contracts.' },
);
