import { useQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStaffSession } from '@/client/runtime/office/manifest';
import { ReadFailure } from '@/client/runtime/records/read-failure';
import { useRuntime } from '@/client/runtime/runtime';
import { callQuery } from '@/client/runtime/use-api';
import { Row, Stack } from '@/client/ui/layout';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import type { HistoryEntry } from '@/shared/features/studio/endpoints/history';
import { ADMINS } from '@/shared/office/roles';
import { affectedPages } from '@/shared/site/affected-pages';
import { placeKey } from '@/shared/site/changes';
import { describePlace } from '@/shared/site/describe-place';
import { describeValue } from '@/shared/site/describe-value';
import { type SiteFiles, withFiles } from '@/shared/site/site-files';
import { ToolButton } from '../kit/buttons';
import { Hint } from '../kit/panel';
import { BeforeAfter } from '../review/before-after';
import { ChangeList } from '../review/change-list';
import { ChangeValues } from '../review/change-values';
import { Part, Rows } from '../review/review-look';
import { useDescribeChanges } from '../review/use-changes';
import { useStudio } from '../state/use-studio';
import { entryPeople } from './entry-words';
import { RestoreDialog } from './restore-dialog';
import { useRevision } from './use-revision';

interface Props {
  entry: HistoryEntry;
  title: string;
  /** The entry before it, if that has been loaded. */
  previous?: HistoryEntry;
}

function Lapsed({ entry: { lapsed }, files }: { entry: HistoryEntry; files: SiteFiles }): ReactNode {
  const studio = useStudio();
  if (lapsed.length === 0) return null;
  return (
    <Part title="Published changes that this replaced">
      <Hint>
        These had been published from the Studio. The later edit of a value wins, so they no longer apply.
      </Hint>
      <Rows>
        {lapsed.map((change) => (
          <li key={placeKey(change)}>
            {describePlace(studio, files, change)}
            <ChangeValues after={describeValue(studio, files, change, change.value)} />
          </li>
        ))}
      </Rows>
    </Part>
  );
}

function WhatChanged({ entry, previous }: Omit<Props, 'title'>): ReactNode {
  const { api } = useRuntime();
  const studio = useStudio();
  const describe = useDescribeChanges();
  const { position, revision } = entry;
  const edit = useQuery(callQuery(api, 'siteHistoryEntry', { site: studio.site.id, position }));
  const whole = useRevision(revision);
  const failed = [edit, whole].find(({ error }) => error);
  if (failed?.error) return <ReadFailure error={failed.error} onRetry={failed.refetch} />;
  if (!edit.data || !whole.data) return <PageSkeleton rows={4} />;

  const { files } = whole.data;
  const added = Object.fromEntries(Object.keys(edit.data.after).map((file) => [file, null]));
  const before = withFiles(files, { ...added, ...edit.data.before });
  const changes = describe(before, files);
  const sides = [
    ...(previous && changes.length > 0
      ? [{ title: `Version ${previous.position}`, source: { revision: previous.revision }, files: before }]
      : []),
    { title: `Version ${position}`, source: { revision }, files },
  ];
  return (
    <>
      <Part title="What changed">
        {changes.length > 0 ? (
          <ChangeList changes={changes} />
        ) : (
          <Hint>
            {edit.data.isFirst
              ? 'This is the earliest version that is known.'
              : 'Only settings that are not edited in the Studio, such as domains, payments or the games on offer.'}
          </Hint>
        )}
      </Part>
      <Lapsed entry={entry} files={files} />
      <Part title={sides.length > 1 ? 'Before and after' : 'How it looked'}>
        <BeforeAfter sides={sides} pages={affectedPages(changes)} />
      </Part>
    </>
  );
}

/** One version: who made it, what it changed and how it looked. */
export function EntryDetails({ entry, title, previous }: Props): ReactNode {
  const { may } = useStaffSession();
  const [isRestoring, setRestoring] = useState(false);
  const restore = may(ADMINS) ? (
    <ToolButton $tone="primary" aria-haspopup="dialog" onClick={() => setRestoring(true)}>
      <RotateCcw size={16} /> Restore this version
    </ToolButton>
  ) : (
    <Hint>An admin can restore this version.</Hint>
  );
  return (
    <Stack $gap={24}>
      <Part title={`Version ${entry.position}: ${title}`}>
        <Row $justify="space-between" style={{ rowGap: 10 }}>
          <Hint>
            {[entry.when.dateStr, entryPeople(entry), entry.isLive && 'Live now'].filter(Boolean).join(' · ')}
          </Hint>
          {!entry.isLive && restore}
        </Row>
      </Part>
      <WhatChanged entry={entry} previous={previous} />
      {isRestoring && <RestoreDialog entry={entry} onClose={() => setRestoring(false)} />}
    </Stack>
  );
}
