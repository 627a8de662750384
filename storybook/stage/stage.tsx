import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { ASSEMBLY } from '../../src/client/app/features';
import { assemble } from '../../src/client/runtime/assembly';
import { ErrorBoundary } from '../../src/client/runtime/error-boundary';
import { createRuntime, type Runtime, RuntimeProvider } from '../../src/client/runtime/runtime';
import { showMember } from '../../src/client/runtime/session';
import { PageSkeleton } from '../../src/client/ui/page-skeleton';
import type { Choice } from '../choice';
import type { FlowReply } from '../globals';
import type { Recording } from '../recording';
import { BrandDocument } from './brand-document';
import { IfOffered } from './if-offered';
import { PlainLinks } from './plain-links';
import { memberOf } from './recorded-answers';
import { replayAnswers, replayApi } from './replay';
import { Reporter } from './reporter';
import { resetStorage } from './reset-storage';
import { RouteInAddress } from './route-in-address';
import type { Setup } from './setup';
import { type Staging, stagingOf } from './staging';

interface Props {
  recording: Recording;
  setup: Setup;
  choice: Choice;
  children: ReactNode;
}

interface Visit {
  staging: Staging;
  runtime: Runtime;
  setReply: (reply: FlowReply) => void;
}

function startVisit(recording: Recording, setup: Setup, choice: Choice): Visit {
  resetStorage();
  const staging = stagingOf(recording, setup, choice);
  const { viewer } = staging.situation;
  let { reply } = choice;
  const runtime: Runtime = createRuntime(
    assemble([...ASSEMBLY.features, setup.feature ?? {}]),
    replayApi(staging, () => ({ viewer: runtime.store.getState().viewer, reply })),
    {
      language: recording.language,
      wording: recording.wording,
      // Pictures lie beside the story's frame, wherever Storybook is hosted.
      imageCdn: '.',
      answers: replayAnswers(staging, { viewer, reply }),
    },
  );
  if (viewer.audience !== 'guest') showMember(runtime, memberOf(staging, viewer.audience));
  runtime.store.setState({ sessionKnown: true, token: setup.staff ? 'story' : undefined });
  return { staging, runtime, setReply: (chosen) => (reply = chosen) };
}

/** One visit to one brand, through the site's real providers. Give it a new key to start another. */
export function Stage({ recording, setup, choice, children }: Props): ReactNode {
  const [{ staging, runtime, setReply }] = useState(() => startVisit(recording, setup, choice));
  useEffect(() => () => runtime.queries.clear(), [runtime]);
  useEffect(() => void setReply(choice.reply), [setReply, choice.reply]);
  return (
    <RuntimeProvider runtime={runtime}>
      <MemoryRouter initialEntries={[setup.followsRoute ? choice.route : (setup.path ?? '/')]}>
        <BrandDocument recording={recording} mode={choice.mode} />
        <PlainLinks />
        <Reporter staging={staging} />
        {setup.followsRoute && <RouteInAddress route={choice.route} />}
        <ErrorBoundary>
          <Suspense fallback={<PageSkeleton />}>
            <IfOffered staging={staging}>{children}</IfOffered>
          </Suspense>
        </ErrorBoundary>
      </MemoryRouter>
    </RuntimeProvider>
  );
}
