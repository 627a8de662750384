import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { Hint } from '../kit/panel';
import type { FieldProblems } from './use-field-problems';

const Note = styled(Hint)<{ $ink: string }>`
  display: flex;
  gap: 6px;
  color: ${({ $ink }) => $ink};
  overflow-wrap: anywhere;

  svg {
    flex: none;
    margin-block-start: 2px;
  }
`;

export function ProblemNotes({ error, warning }: FieldProblems): ReactNode {
  return (
    <>
      {error && (
        <Note $ink={color.danger}>
          <CircleAlert size={14} />
          {error}
        </Note>
      )}
      {warning && (
        <Note $ink={color.warning}>
          <TriangleAlert size={14} />
          {warning}
        </Note>
      )}
    </>
  );
}
