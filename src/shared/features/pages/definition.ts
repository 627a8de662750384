import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { ShownBlocks } from '@/shared/pages/shown-block';
import { oneOf } from '@/shared/schema-parts';
import { SIGNED_IN } from '@/shared/tenant/gate';
import { blockList, type Blocks } from '@/shared/tenant/schemas/blocks';
import { labelled } from '@/shared/tenant/schemas/labelled';
import { wholeNumber } from '@/shared/tenant/schemas/parts';

const MAX_COLUMNS = 4;

export const blocks = {
  columns: {
    description: 'Blocks side by side. On a phone they are stacked.',
    properties: {
      columns: labelled(
        'Columns',
        Type.Array(labelled('Column', blockList('One column, top to bottom.'), { item: 'block', help: '' }), {
          description: 'The columns, in reading order.',
          minItems: 1,
          maxItems: MAX_COLUMNS,
        }),
        { item: 'column', help: '' },
      ),
      widths: labelled(
        'Column widths',
        Type.Optional(
          Type.Array(wholeNumber('Its share of the width.', 100), {
            description: 'The width of each column, in proportion: [2, 1]. They are equal by default.',
            maxItems: MAX_COLUMNS,
          }),
        ),
        {
          item: 'width',
          help: 'In proportion: 2 and 1 make the first column twice as wide. They are equal by default.',
        },
      ),
      align: labelled(
        'Vertical alignment',
        Type.Optional(
          oneOf(['top', 'middle'], { description: 'Where a shorter column stands beside a taller one.' }),
        ),
        { default: 'top' },
      ),
    },
    sample: {
      columns: [
        [{ type: 'richText', title: 'One column', html: '<p>Put any blocks here.</p>' }],
        [{ type: 'richText', title: 'Another', html: '<p>And here.</p>' }],
      ],
    },
  },
} satisfies Blocks;

const PAGE_CALL = {
  method: 'GET',
  moduleId: 'COMM3',
  request: Type.Object({ path: Type.String({ maxLength: 1000, description: 'Such as "/vip-club".' }) }),
  response: Type.Object({ title: Type.Optional(Type.String()), blocks: ShownBlocks }),
} as const;

export const endpoints = {
  page: {
    ...PAGE_CALL,
    path: '/wps/pages/public',
    summary: "The blocks of a landing page or of one of the brand's own pages, as a guest sees them",
  },
  memberPage: {
    ...PAGE_CALL,
    path: '/wps/pages/member',
    summary: "The same, for the caller's kind of account",
    gate: SIGNED_IN,
  },
} satisfies Record<string, Endpoint>;
