import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { from } from '@/client/ui/tokens';
import { Colleagues } from '../drafts/colleagues';
import { DraftSwitcher } from '../drafts/draft-switcher';
import { SaveState } from '../drafts/save-state';
import { ShareButton } from '../preview/share-button';
import { ReviewButton } from '../review/review-button';
import { Bar } from './frame-layout';
import { SiteSwitcher } from './site-switcher';
import { StudioMenu } from './studio-menu';
import { UndoButtons } from './undo-buttons';
import { ViewControls } from './view-controls';

const Start = styled.div`
  display: flex;
  flex: 1 1 0;
  align-items: center;
  min-inline-size: 0;
`;

const End = styled.div`
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 4px;
  ${from.desktop} {
    gap: 6px;
  }
  @media (min-width: 1400px) {
    flex: 1 1 0;
  }
`;

export function TopBar({ isNarrow, showsCanvas }: { isNarrow: boolean; showsCanvas: boolean }): ReactNode {
  return (
    <Bar>
      <Start>
        <StudioMenu isNarrow={isNarrow} />
        <SiteSwitcher />
        <DraftSwitcher />
        <SaveState />
      </Start>
      {!isNarrow && showsCanvas && <ViewControls />}
      <End>
        {!isNarrow && <Colleagues />}
        {!isNarrow && <UndoButtons />}
        <ShareButton isNarrow={isNarrow} />
        <ReviewButton />
      </End>
    </Bar>
  );
}
