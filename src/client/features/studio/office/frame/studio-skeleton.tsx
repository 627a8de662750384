import type { ReactNode } from 'react';
import { VisuallyHidden } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { PanelBody } from '../kit/panel';
import { Bar, Body, Main, PanelColumn, Window } from './frame-layout';
import { RailColumn } from './rail';

export function PanelSkeleton(): ReactNode {
  return (
    <PanelBody>
      <PageSkeleton rows={5} />
    </PanelBody>
  );
}

export function StudioSkeleton(): ReactNode {
  return (
    <Window>
      <Bar />
      <Body>
        <RailColumn as="div" />
        <Main>
          <VisuallyHidden as="h1">Studio</VisuallyHidden>
          <PanelColumn data-layout="canvas">
            <PanelSkeleton />
          </PanelColumn>
        </Main>
      </Body>
    </Window>
  );
}
