import { useInfiniteQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useTimeZoneName } from '@/client/runtime/office/use-time-zone-name';
import { ReadFailure } from '@/client/runtime/records/read-failure';
import { useRuntime } from '@/client/runtime/runtime';
import { Stack } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { from } from '@/client/ui/tokens';
import { ToolButton } from '../kit/buttons';
import { EmptyState } from '../kit/empty-state';
import { Hint, PanelBody, PanelHeading } from '../kit/panel';
import { Columns } from '../review/review-look';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { EntryDetails } from './entry-details';
import { entryTitle } from './entry-words';
import { Timeline } from './timeline';

/** A narrow screen has room for the list or for one version. */
const Panes = styled(Columns)`
  &[data-open='true'] > :first-child,
  &[data-open='false'] > :last-child {
    display: none;
  }

  ${from.desktop} {
    grid-template-columns: 320px minmax(0, 1fr);

    &[data-open] > :nth-child(n) {
      position: static;
      display: grid;
    }
  }
`;

export function HistoryScreen(): ReactNode {
  const { api } = useRuntime();
  const site = useStudio().site.id;
  const zone = useTimeZoneName();
  const { item, setView } = useView();
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['siteHistory', site],
    queryFn: ({ pageParam }) => api('siteHistory', { site, before: pageParam }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ content, hasOlder }) => (hasOlder ? content.at(-1)?.position : undefined),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
  const entries = data?.pages.flatMap(({ content }) => content) ?? [];
  const chosen = entries.find(({ position }) => String(position) === item);
  const shown = chosen ?? entries[0];

  return (
    <>
      <PanelHeading
        title="History"
        back={chosen && { label: 'All versions', onClick: () => setView({ item: undefined }) }}
      />
      {(error ?? !data) && (
        <PanelBody>
          {error ? <ReadFailure error={error} onRetry={refetch} /> : <PageSkeleton rows={5} />}
        </PanelBody>
      )}
      {data && !shown && (
        <EmptyState
          icon={History}
          title="No history yet"
          message="Every publish is listed here, and can be brought back."
        />
      )}
      {shown && (
        <Panes data-open={Boolean(chosen)}>
          <Stack $gap={10}>
            <Hint>Newest first, in {zone} time.</Hint>
            <Timeline
              entries={entries}
              shown={shown}
              onChoose={({ position }) => setView({ item: String(position) })}
            />
            {hasNextPage && <ToolButton onClick={() => void fetchNextPage()}>Show older versions</ToolButton>}
          </Stack>
          <EntryDetails
            key={shown.position}
            entry={shown}
            title={entryTitle(shown, entries)}
            previous={entries[entries.indexOf(shown) + 1]}
          />
        </Panes>
      )}
    </>
  );
}
