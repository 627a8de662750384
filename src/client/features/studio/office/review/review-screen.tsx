import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stack } from '@/client/ui/layout';
import { affectedPages } from '@/shared/site/affected-pages';
import { ToolButton } from '../kit/buttons';
import { EmptyState } from '../kit/empty-state';
import { PanelHeading } from '../kit/panel';
import { useStudioSession } from '../state/studio-context';
import { useDraft } from '../state/use-draft';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { BeforeAfter } from './before-after';
import { BrandsReached } from './brands-reached';
import { DraftChanges } from './draft-changes';
import { publishedText } from './family-reach';
import { PersonaEffects } from './persona-effects';
import { PublishCard } from './publish-card';
import { InDoubt, Published } from './publish-outcome';
import { Columns, Part } from './review-look';
import { OldWarnings, ReviewProblems } from './review-problems';
import { useBackToEditing } from './use-back-to-editing';
import { useChanges } from './use-changes';
import { useNews, usePublish } from './use-publish';
import { useKeepers } from './use-reach';

function Review(): ReactNode {
  const { site } = useStudio();
  const { setView } = useView();
  const { id, version, live, files } = useDraft((draft) => draft);
  const changes = useChanges();
  const keepers = useKeepers(changes);
  const publishing = usePublish();
  const [news, markRead] = useNews();
  const pages = affectedPages(changes);

  if (publishing.done) return <Published {...publishing.done} />;
  if (publishing.inDoubt)
    return <InDoubt onRetry={() => publishing.inDoubt && publishing.publish(publishing.inDoubt)} />;
  if (changes.length === 0)
    return publishing.isBusy ? (
      <EmptyState icon={ListChecks} title="Publishing…" message="This takes a moment." />
    ) : (
      <EmptyState
        icon={ListChecks}
        title={news?.isClosed ? news.text : 'Nothing to publish yet'}
        message="The site here is the same as the live one. Whatever you change is listed on this page before it goes live."
      >
        <ToolButton onClick={() => setView({ section: news?.isClosed ? 'history' : 'pages' })}>
          {news?.isClosed ? 'Open the history' : 'Edit the site'}
        </ToolButton>
      </EmptyState>
    );

  const sides = [
    { title: 'Live now', source: { version }, files: live },
    { title: 'After publishing', source: { draft: id, version }, files },
  ];
  return (
    <Columns>
      <Stack $gap={24}>
        <PublishCard
          publishing={publishing}
          changeCount={changes.length}
          brandCount={keepers?.filter(({ kept }) => kept.length < changes.length).length}
          confirmation={publishedText(changes.length, keepers)}
          page={pages[0] ?? '/'}
          news={news?.text}
          onRead={markRead}
        />
        <ReviewProblems />
        <DraftChanges changes={changes} keepers={keepers} />
        {site.isFamily ? <BrandsReached /> : <PersonaEffects />}
        <OldWarnings />
      </Stack>
      <Part title="Before and after">
        <BeforeAfter sides={sides} pages={pages} />
      </Part>
    </Columns>
  );
}

export function ReviewScreen(): ReactNode {
  // A confirmation outlasts the draft that was published, but not the opening of another.
  const opened = useStudioSession().draft.getInitialState().id;
  return (
    <>
      <PanelHeading
        title="Review and publish"
        back={{ label: 'Back to editing', onClick: useBackToEditing() }}
      />
      <Review key={opened} />
    </>
  );
}
