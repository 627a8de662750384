import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { ErrorBoundary } from '@/client/runtime/error-boundary';
import { VisuallyHidden } from '@/client/ui/layout';
import { DraftNotices } from '../drafts/draft-notices';
import { useStudioSession } from '../state/studio-context';
import { BottomBar, type Tab } from './bottom-bar';
import { CanvasArea } from './canvas-area';
import { Body, CanvasColumn, InspectorColumn, Main, PanelColumn, Window } from './frame-layout';
import { Rail } from './rail';
import { PanelSkeleton } from './studio-skeleton';
import { TopBar } from './top-bar';
import { useInspector } from './use-inspector';
import { useIsNarrow } from './use-is-narrow';

function Contained({ children }: { children: ReactNode }): ReactNode {
  const place = useStore(useStudioSession().view, ({ section, item }) => `${section} ${item}`);
  return (
    <ErrorBoundary place={place}>
      <Suspense fallback={<PanelSkeleton />}>{children}</Suspense>
    </ErrorBoundary>
  );
}

export function StudioFrame(): ReactNode {
  const { sections, view, info } = useStudioSession();
  const id = useStore(view, ({ section }) => section);
  const section = sections.find((each) => each.id === id) ?? sections[0];
  const isNarrow = useIsNarrow();
  const [tab, setTab] = useState<Tab>('edit');
  const { inspector, isInspecting } = useInspector();
  const main = useRef<HTMLElement>(null);
  const showsPanel = !isNarrow || tab === 'edit';
  const showsCanvas = isNarrow ? tab === 'preview' : section?.layout !== 'wide';

  // Whatever is selected in the preview is edited on the other tab.
  useEffect(
    () =>
      view.subscribe((now, before) => {
        if (now.section !== before.section || (now.field && now.field !== before.field)) setTab('edit');
      }),
    [view],
  );

  useEffect(() => {
    const before = document.title;
    document.title = `Studio · ${info.site.name}`;
    return () => void (document.title = before);
  }, [info.site.name]);

  return (
    <Window>
      <TopBar isNarrow={isNarrow} showsCanvas={showsCanvas} />
      <Body>
        <Rail current={section?.id} hidden={!showsPanel} onEnter={() => main.current?.focus()} />
        <Main ref={main} tabIndex={-1}>
          <VisuallyHidden as="h1">Studio: {info.site.name}</VisuallyHidden>
          <PanelColumn
            key={section?.id}
            aria-label={section?.title}
            data-layout={section?.layout}
            data-covered={isInspecting}
            hidden={!showsPanel}
          >
            <Contained>{section && <section.Panel />}</Contained>
          </PanelColumn>
          <InspectorColumn ref={inspector} tabIndex={-1} aria-label="Inspector" hidden={!showsPanel}>
            <Contained>{section?.Inspector && <section.Inspector />}</Contained>
          </InspectorColumn>
          <CanvasColumn aria-label="Preview" data-away={!showsCanvas}>
            <Contained>
              <CanvasArea isNarrow={isNarrow} />
            </Contained>
          </CanvasColumn>
        </Main>
      </Body>
      <DraftNotices />
      {isNarrow && <BottomBar tab={tab} onTab={setTab} />}
    </Window>
  );
}
