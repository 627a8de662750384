import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { CanvasOverlay } from '../pages/canvas-overlay';
import { DraftCanvas } from '../preview/draft-canvas';
import { FamilyNote } from '../preview/family-note';
import { FirstHint } from './first-hint';
import { ViewControls } from './view-controls';

const Controls = styled.div`
  padding: 4px;
  border-block-end: 1px solid ${color.line};
  background: ${color.surface};
`;

const Stage = styled.div`
  position: relative;
  flex: 1;
  min-block-size: 0;
  margin: 12px;
`;

export function CanvasArea({ isNarrow }: { isNarrow: boolean }): ReactNode {
  return (
    <>
      {isNarrow && (
        <Controls>
          <ViewControls />
        </Controls>
      )}
      <FirstHint />
      <FamilyNote />
      <Stage>
        <DraftCanvas>
          <CanvasOverlay />
        </DraftCanvas>
      </Stage>
    </>
  );
}
