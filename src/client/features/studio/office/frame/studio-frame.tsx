import { type ReactNode, Suspense, useCallback, useState } from 'react';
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
import { useIsNarrow } from './use-is-narrow';

function Contained({ children }: { children: ReactNode }): ReactNode {
  const place = useStore(useStudioSession().view, ({ section, item }) => `${section} ${item}`);
  return (
    <ErrorBoundary place={place}>
      <Suspense fallback={<PanelSkeleton />}>{children}</Suspense>
    </ErrorBoundary>
  );
}

/** Whether an element has anything in it, and the ref that watches it. */
function useIsFilled(): [boolean, (element: HTMLElement) => () => void] {
  const [isFilled, setIsFilled] = useState(false);
  const watch = useCallback((element: HTMLElement) => {
    const note = (): void => setIsFilled(element.hasChildNodes());
    const observer = new MutationObserver(note);
    observer.observe(element, { childList: true });
    note();
    return () => observer.disconnect();
  }, []);
  return [isFilled, watch];
}

export function StudioFrame(): ReactNode {
  const { sections, view, info } = useStudioSession();
  const id = useStore(view, ({ section }) => section);
  const section = sections.find((each) => each.id === id) ?? sections[0];
  const isNarrow = useIsNarrow();
  const [choice, setChoice] = useState<{ tab: Tab; id: string }>({ tab: 'edit', id });
  const tab = choice.id === id ? choice.tab : 'edit';
  const [isInspecting, inspector] = useIsFilled();
  const showsPanel = !isNarrow || tab === 'edit';
  const showsCanvas = isNarrow ? tab === 'preview' : section?.layout !== 'wide';

  return (
    <Window>
      <TopBar isNarrow={isNarrow} showsCanvas={showsCanvas} />
      <Body>
        <Rail current={section?.id} hidden={!showsPanel} />
        <Main>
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
          <InspectorColumn ref={inspector} aria-label="Inspector" hidden={!showsPanel}>
            <Contained>{section?.Inspector && <section.Inspector />}</Contained>
          </InspectorColumn>
          {/* It is kept while hidden, since loading the site again would take a moment. */}
          <CanvasColumn aria-label="Preview" hidden={!showsCanvas}>
            <Contained>
              <CanvasArea isNarrow={isNarrow} />
            </Contained>
          </CanvasColumn>
        </Main>
      </Body>
      <DraftNotices />
      {isNarrow && <BottomBar tab={tab} onTab={(chosen) => setChoice({ tab: chosen, id })} />}
    </Window>
  );
}
