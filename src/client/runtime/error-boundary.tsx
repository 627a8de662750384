import { CloudOff, RefreshCw, TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '@/client/ui/button';
import { MessagePanel } from '@/client/ui/message-panel';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import { useWording } from '@/client/ui/use-wording';
import { ApiError } from '@/shared/api/api-error';
import { ChunkError } from './load-chunk';
import { useRuntime } from './runtime';
import { session } from './storage';
import { SupportCode } from './support-code';
import { clearFailedQueries } from './use-api';

/** Longer than a chunk's time-out, so that a reload which fails slowly is not followed by another. */
const RELOAD_AT_MOST_EVERY_MS = 5 * 60_000;

/** After a deploy an old tab asks for scripts that are gone, and a reload fixes that. Without storage it could loop. */
async function reloadOnce(): Promise<boolean> {
  const nowMs = Date.now();
  if (nowMs - Number(session.get('chunkReload') ?? 0) < RELOAD_AT_MOST_EVERY_MS) return false;
  // With the server out of reach, a reload would end on the browser's own error page.
  if (
    !(await fetch('/healthz').then(
      ({ ok }) => ok,
      () => false,
    ))
  )
    return false;
  session.set('chunkReload', String(nowMs));
  if (session.get('chunkReload') === undefined) return false;
  location.reload();
  return true;
}

/** Whether a read was refused because of the URL's query, so that a retry would be refused too. */
export function isCausedByFilter(error: unknown): boolean {
  return error instanceof ApiError && [400, 404].includes(error.status) && location.search !== '';
}

function ErrorScreen({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactNode {
  const t = useWording();
  const { queries, store, noteFor } = useRuntime();
  const note = noteFor?.(error);
  if (note) return note;
  const isChunk = error instanceof ChunkError;
  const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
  const retry = (): void => {
    if (isChunk) return location.reload();
    clearFailedQueries(queries);
    store.getState().closeModal();
    onRetry();
  };
  return (
    <div role="alert">
      <MessagePanel
        heading="h1"
        icon={isRefusal ? TriangleAlert : CloudOff}
        title={t(isChunk ? 'failure.chunkTitle' : isRefusal ? 'failure.refusedTitle' : 'failure.title')}
        message={error instanceof ApiError ? error.message : t(isChunk ? 'failure.chunk' : 'failure.unknown')}
        footer={<SupportCode />}
      >
        {isCausedByFilter(error) ? (
          <Button as="a" href={location.pathname}>
            {t('failure.clearFilters')}
          </Button>
        ) : (
          <Button onClick={retry}>
            <RefreshCw size={18} />
            {t('common.retry')}
          </Button>
        )}
      </MessagePanel>
    </div>
  );
}

interface Props {
  /** The error is cleared when this changes. Unlike a key, it keeps the state of children that did not fail. */
  place?: string;
  children: ReactNode;
}

interface State {
  place?: string;
  failure?: { error: unknown };
  reloading?: boolean;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromProps({ place }: Props, state: State): State | null {
    return place === state.place ? null : { place, failure: undefined };
  }

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override componentDidCatch(error: unknown): void {
    if (!(error instanceof ChunkError)) return;
    this.setState({ reloading: true });
    void reloadOnce().then((reloading) => this.setState({ reloading }));
  }

  override render(): ReactNode {
    const { failure, reloading } = this.state;
    if (reloading) return <PageSkeleton />;
    if (!failure) return this.props.children;
    return <ErrorScreen error={failure.error} onRetry={() => this.setState({ failure: undefined })} />;
  }
}
